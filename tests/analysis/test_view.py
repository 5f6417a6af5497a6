"""Each decision is weighed from what its player could know, and from nothing else."""

from random import Random

import pytest
from analysis.positions import WEIGHED_TABLES, decisions, staying

from support import opening
from truco_rules import load_ruleset, parse_records
from truco_rules.analysis.game import analyse
from truco_rules.analysis.report import analysis_to_dict
from truco_rules.analysis.sampling import Sampling
from truco_rules.notation.meaning import interpret
from truco_rules.notation.record import HandRecord, StatementKind
from truco_rules.notation.writer import write_record
from truco_rules.play.game import play_game
from truco_rules.play.recording import record_game

FEW = Sampling(most=3)


def figures(record):
    found = analysis_to_dict(analyse(interpret(record), FEW), "en")["decisions"]
    return [{key: value for key, value in decision.items() if key != "line"} for decision in found]


@pytest.mark.parametrize(("name", "players", "solo"), [table for table in WEIGHED_TABLES if table[1] <= 4])
def test_the_other_hands_and_what_came_later_make_no_difference(name, players, solo):
    random, scoreboard = Random(name), opening(name, players, solo)
    hands = play_game(scoreboard, random, lambda hand: staying(hand, random), 1).finished
    (record,) = parse_records(write_record(record_game(scoreboard, hands)))
    (hand,), analysed = record.hands, analyse(interpret(record), FEW).decisions
    everything = figures(record)
    assert not any(decision["skipped"] not in (None, "tricks-decided") for decision in everything)
    for index in random.sample(range(len(analysed)), 2):
        last = analysed[index].statement
        known = [
            s for s in hand.statements if s.line <= last.line and (s.kind != StatementKind.DEAL or s.who == last.who)
        ]
        record.hands = [HandRecord(hand.opening, known)]
        assert figures(record)[-1] == everything[index]


def tricks(*args, at, **settings):
    return decisions(*args, **settings)[at].outlook.chances.tricks


def test_a_card_played_face_down_stays_unknown():
    play = "deal Ana: 3♠ K♦ 4♣\nturn-up: 5♦\nAna: 4♣; Beto: 7♥; Beto: hide {}; Ana: K♦"
    assert len({str(tricks("paulista", play.format(card), at="Ana: K♦").tally) for card in ("", "6♣", "4♥")}) == 1


def test_a_card_seen_by_a_foul_is_known():
    play = "deal Ana: 1b 7e 4c\n{}\nAna: 7e"
    assert tricks("mano-a-mano", play.format(""), at="Ana: 7e").win.total == 7770
    assert tricks("mano-a-mano", play.format("Beto: 1e"), at="Ana: 7e").win.total == 630


def test_a_card_played_too_soon_is_not_weighed_by_what_followed():
    found = decisions("mano-a-mano", "deal Beto: 1e 7e 4c\nBeto: 4c; Ana: 5o; Ana: 3o; Beto: 7e")
    assert found["Beto: 4c"].skipped == "played-early"
    assert found["Beto: 7e"].outlook.chances


def test_the_cards_of_an_earlier_duel_are_known():
    play = "Ana: mazo; Caro: mazo; Eva: mazo\nhand\ndeal Caro: 1b 7e 4c\nBeto: 1e; Eva: 4o; Beto: 3o; Eva: 5o\nCaro: 7e"
    found = tricks("argentino", play, at="Caro: 7e", players=6, header="score: 10-10")
    assert (found.exact, found.win.total, found.win.value) == (True, 5456, 1)  # any three of 33 cards


def test_partners_see_each_others_cards_only_when_the_rules_let_them():
    play = "deal Ana: 4♠ 4♦ 4♥\ndeal Caro: 6♣ 6♥ 6♠\nturn-up: 5♦\nAna: {}"
    assert tricks("paulista", play.format("aceito"), at="Ana: aceito", players=4, header="score: 11-0").win.value == 1
    assert tricks("paulista", play.format("truco"), at="Ana: truco", players=4).win.value < 0.5


def test_silence_rules_out_a_holding_that_must_be_announced():
    play = "deal Beto: 3e 2b 12c\nAna: 4o; Beto: 12c"
    plain, with_flor = (tricks(name, play, at="Beto: 12c").win.total for name in ("argentino", "argentino-flor"))
    assert (plain, plain - with_flor) == (630, 36)  # any two of the nine other coins


def test_a_concession_gives_nothing_away():
    play = "deal Ana: 7o 6o 4e\nAna: envido; Beto: quiero; Ana: 33; Beto: son buenas; Ana: 4e"
    assert tricks("argentino", play, at="Ana: 4e").win.total == 7770


def test_a_count_that_no_holding_fits_is_set_aside():
    found = decisions("argentino", "deal Beto: 3e 2b 12c\nAna: envido; Beto: quiero; Ana: 7; Ana: 12o; Beto: 3e")
    assert found["Beto: 3e"].outlook.set_aside == ()
    play = "deal Beto: 3e 2b 12c\nAna: envido; Beto: quiero; Ana: 4; Ana: 7o; Beto: 3e"
    lied = decisions("argentino", play)["Beto: 3e"]
    assert (lied.outlook.set_aside, lied.outlook.chances.tricks.win.total) == ((0,), 630)


def test_a_forgotten_suit_matters_only_to_the_counts():
    whole = decisions("argentino", "deal Beto: 3e 2b 12c\nAna: 3o; Beto: 12c")["Beto: 12c"]
    vague = decisions("argentino", "deal Beto: 3x 2x 12x\nAna: 3x; Beto: 12x")["Beto: 12x"]
    assert vague.outlook.chances.tricks.tally == whole.outlook.chances.tricks.tally
    assert (vague.outlook.chances.counts, vague.outlook.uncounted) == ((), (load_ruleset("argentino").bets[1],))


def test_a_player_whose_cards_all_appear_needs_no_deal_line():
    found = decisions("mano-a-mano", "Ana: 3o; Beto: 4c; Ana: 5c; Beto: 6c; Beto: 7c; Ana: 2e")
    assert found["Ana: 3o"].outlook.chances.tricks.win.total == 7770


@pytest.mark.parametrize(
    ("rules", "header", "play", "reason"),
    [
        ("argentino", "", "deal Ana: 3e 2b ?\nAna: 3e", "own-cards-unknown"),
        ("argentino", "", "deal Ana: 7x 2b 3e\nAna: 3e", "own-cards-unknown"),
        ("argentino", "", "deal Beto: 3e 2b 4c\nAna: unknown; Beto: 3e", "played-card-unknown"),
        ("argentino", "", "deal Beto: 3e 2b 4c\nAna: 1x; Beto: 3e", "played-card-unknown"),
        ("argentino", "", "deal Beto: 3e 2b 4c\nAna: envido; Beto: quiero; Ana: 25; Ana: 3x; Beto: 3e", "suit-unknown"),
        ("argentino", "", "deal Ana: 3e 2b 4c\ndeal Beto: 3e 5b 6c\nAna: 3e", "cards-clash"),
        ("argentino", "", "deal Ana: 3e 2b 4c 5c\nAna: 3e", "cards-clash"),
        ("uruguayo", "", "deal Ana: 3e 2b 4c\nAna: 3e", "turn-up-unknown"),
        ("mineiro", "score: 10-10", "deal Ana: 3♠ 2♣ 4♥\nAna: 3♠", "blind-hand"),
    ],
)
def test_a_decision_is_left_out_when_the_record_lacks_what_the_player_knew(rules, header, play, reason):
    *_, last = decisions(rules, play, header=header).values()
    assert (last.skipped, last.outlook) == (reason, None)
