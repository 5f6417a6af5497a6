"""What is skipped where every card is known changes no result."""

import re
from random import Random

import pytest

from support import TABLES, opening, random_game
from truco_rules import parse_record, referee, verdict_to_dict, write_record
from truco_rules.engine import legal
from truco_rules.play.hand import LiveHand, random_action, shuffled
from truco_rules.play.recording import record_game
from truco_rules.referee.possibilities import Enquiry
from truco_rules.scoring.settle import settle, settle_honest


def _plainly(outcome):
    awards = [award._replace(message=award.message.text()) for award in outcome.awards]
    return outcome._replace(awards=awards, notes=[note.message.text() for note in outcome.notes])


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_cards_offered_and_honest_hands_settled(name, players, solo, monkeypatch):
    random, scoreboard = Random(2), opening(name, players, solo)
    for _ in range(25):
        hand = LiveHand.deal(scoreboard, shuffled(scoreboard, random))
        while not hand.result:
            state = hand.state
            with monkeypatch.context() as patch:
                patch.setattr(legal, "is_choice_free", lambda state: False)
                checked = legal.card_actions(state, state.turn)
            assert legal.card_actions(state, state.turn) == checked
            hand = hand.play(random_action(hand, random))
        assert [_plainly(settle_honest(hand.state))] == list(map(_plainly, settle(hand.state)))


@pytest.mark.parametrize(("name", "players", "solo"), TABLES)
def test_a_record_with_lies_is_ruled_as_if_it_had_been_searched(name, players, solo, monkeypatch):
    scoreboard = opening(name, players, solo)
    text = write_record(record_game(scoreboard, random_game(scoreboard, 3, 6)))
    text = re.sub(r": [23][0-9]\n", ": 30\n", text)
    text = text.replace(": envido\n", ": flor\n", "flor" in scoreboard.rules.calls)
    quick = verdict_to_dict(referee(parse_record(text)))
    monkeypatch.setattr(Enquiry, "is_all_known", property(lambda _: False, lambda *_: None), raising=False)
    assert quick["hands"] and quick == verdict_to_dict(referee(parse_record(text)))
