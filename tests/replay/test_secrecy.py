"""`--as` leaks nothing: two records that differ only in what a player could not know replay alike, to the byte."""

import re
from random import Random

import pytest
from replay.builders import (
    COUNTING,
    ELEVEN,
    POKER,
    one_hand,
    page_data,
    printed,
    random_record,
    replay_of,
    screens,
    verdict_of,
    words_of,
)

from support import NAMES, TABLES, opening, run
from truco_rules.engine.view import seats_seen_by
from truco_rules.notation.writer import write_record
from truco_rules.replay.scene import plays_of, scene_at
from truco_rules.ruleset.cards import UNKNOWN


def outputs(text, player, tmp_path):
    path = tmp_path / "game.truco"
    path.write_text(text, encoding="utf-8")
    formats = ([], ["--quiz"], ["--html", "-"], ["--html", "-", "--quiz"])
    results = [run("replay", path, "--as", player, *options, stdin="1\n" * 200) for options in formats]
    assert [result.exit_code for result in results] == [0] * len(formats)
    return [result.output for result in results]


def with_other_secrets(text, seat, random):
    """The record with each card that the seat never saw swapped for another, and notes that give them away."""
    verdict, lines = verdict_of(text), text.split("\n")
    deck = verdict.match.rules.deck
    for hand, ruled in zip(verdict.match.hands, verdict.hands, strict=True):
        seen = seats_seen_by(ruled.states[0], seat)
        private = [e for e in hand.entries if (e.statement.kind == "deal" or e.does == "hide") and e.seat not in seen]
        public = {card for entry in hand.entries if entry not in private for card in entry.cards}
        secret = [card for card in deck.cards if card not in public]
        swap = dict(zip(secret, random.sample(secret, len(secret)), strict=True))
        for entry in private:
            cards = [swap.get(card, card) for card in entry.cards]
            spelled = deck.spell(tuple(random.sample(cards, len(cards))))
            lines[entry.statement.line - 1] = lines[entry.statement.line - 1].replace(deck.spell(entry.cards), spelled)
        for entry in hand.entries:
            name, card = entry.statement.who, deck.spell((random.choice(secret),))
            note = f" ?? {{{card}}} ( {name}: {card} )" if entry.statement.kind == "action" else f" {{{card}}}"
            lines[entry.statement.line - 1] += f"{note} # {card}"
    lines[0] += "; note: nobody has a good card"
    return "\n".join(lines)


def implied_counts(text):
    replay = replay_of(text)
    return [s.action for i in range(len(replay)) for s in replay.hand(i).steps if s.kind == "supplied"]


def deals(text):
    return [list(map(set, hand.states[0].deal.hands)) for hand in verdict_of(text).hands]


def scores_to_try(table):
    """The start; and one side, then both, a point from the game; or a score that brings duels."""
    scoreboard = opening(*table)
    near = scoreboard.target - 1
    if scoreboard.rules.special_hands:
        return [(), (near, 3), (near, near)]
    return [(), (8, 9)] if scoreboard.target and table[1] == 6 else [()]


# Where every card is dealt and played face up, none stays secret to the end.
WITH_SECRETS = [table for table in TABLES if not opening(*table).rules.tricks.pays.needs_every_trick]


@pytest.mark.parametrize(("table", "score"), [(t, score) for t in WITH_SECRETS for score in scores_to_try(t)], ids=str)
def test_no_output_depends_on_what_the_player_never_saw(table, score, tmp_path):
    random = Random(str((table, score)))
    seat = random.randrange(table[1])
    for seed in range(20):
        text = write_record(random_record(table, seed, 2, score))
        other = with_other_secrets(text, seat, random)
        # Counts that were compared aloud, though not written down, are no secret.
        if implied_counts(text) == implied_counts(other) and deals(text) != deals(other):
            break
    else:
        pytest.fail("no game kept a secret")
    assert outputs(text, NAMES[seat], tmp_path) == outputs(other, NAMES[seat], tmp_path)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_no_card_is_on_the_table_before_the_player_has_seen_it(table):
    text = write_record(random_record(table, seed=4))
    replay = replay_of(text, "Beto")
    for index, hand in enumerate(verdict_of(text).hands):
        deal, line = hand.states[0].deal, replay.hand(index)
        known = {UNKNOWN, *deal.hands[1], *deal.turn_up}
        for step in line.steps:
            known.update(step.action.cards if step.action and step.action.kind == "play" else ())
            for place in scene_at(line, step).places:
                assert {
                    *place.held,
                    *(card for play in plays_of(line, step, place.seat) for card in play.cards),
                } <= known


ANA = "deal Ana: 7o 6o 4e\n"
CLAIM = "Ana: envido; Beto: quiero; Ana: 33; Beto: son buenas; Ana: truco; Beto: no quiero"
PAULISTA = "turn-up: 3♦; deal Ana: 2♠ Q♥ 6♦; Ana: 2♠; Beto: 5♠; Ana: 6♦\n"


@pytest.mark.parametrize(
    ("rules", "play", "innocent", "telling", "tell"),
    [
        ("argentino", "deal Beto: %s\nBeto: envido; Ana: quiero; Ana: 20; Beto: 33", "7e 6e 1b", "7e 5b 1b", "False"),
        ("argentino-flor", "deal Beto: %s\nAna: 4e; Beto: 1b; Beto: mazo", "1b 2c 3e", "1b 2b 3b", "flor"),
        ("argentino", ANA + "deal Beto: %s\nAna: 4e; Beto: 1b", "1b 2c 3e", "1e 2c 3e", "Card not held"),
        ("argentino", ANA + "deal Beto: %s\nAna: mazo", "1b 2c 3e", "7o 2c 3e", "7o"),
        ("argentino", ANA + "deal Beto: %s\nAna: mazo", "1b 2c 3e", "1b 2c 3e 4c", "Misdeal"),
        ("argentino", ANA + "deal Beto: %s\nAna: 4e; Beto: 3x", "3b 2c 1e", "3x 2x ?", "2x"),
        ("argentino", ANA + "deal Beto: %s\n" + CLAIM, "1b 2c 3e", "7e 6e 3c", "7e 6e"),
        ("paulista", PAULISTA + "Beto: hide %s", "7♠", "zap", "4♣ face down"),
        ("paulista", "turn-up: 3♦; Ana: 2♠; Beto: hide %s", "7♠", "4♥", "4♥ face down"),
    ],
    ids=["count", "flor", "not held", "duplicate", "misdeal", "suitless", "conceded", "face down", "struck face down"],
)
def test_findings_and_awards_give_nothing_away(rules, play, innocent, telling, tell, tmp_path):
    first, second = one_hand(play % innocent, rules), one_hand(play % telling, rules)
    assert printed(second).count(tell) > printed(first).count(tell)
    assert outputs(first, "Ana", tmp_path) == outputs(second, "Ana", tmp_path)


def test_a_false_count_is_reported_only_once_the_cards_have_shown_it():
    text = printed(
        one_hand("Ana: envido; Beto: quiero; Ana: 33; Ana: 4e; Beto: 12c; Beto: 4o; Ana: 5b"), "--as", "Beto"
    )
    assert text.index("Ana: 5b") < text.index("False count")


def test_a_partners_cards_are_seen_only_in_the_hand_of_eleven():
    text = printed(ELEVEN, "--as", "Ana")
    assert re.findall(r"Carla (\S+ \S+ \S+) Davi \?", text) == ["? ? ?", "A♣ 7♥ 4♦", "A♥ 6♦ 5♠"]


def test_in_a_blind_hand_the_player_does_not_see_their_own_cards():
    text = printed(
        one_hand("turn-up: 3♦; deal Ana: 2♠ Q♥ 6♦; Ana: 2♠", "paulista", header="score: 11-11"), "--as", "Ana"
    )
    assert "Ana ? ? ?" in text and "Q♥" not in text


def test_the_page_draws_only_the_cards_that_were_seen():
    page = run("replay", "-", "--as", "Beto", "--html", "-", stdin=COUNTING[: COUNTING.index("hand 2")]).output
    assert set(re.findall(r'data-card="(.*?)"', page)) == {"7c", "6c", "2e", "3b", "5b", "12o", "?"}
    assert not any(step["variations"] or step["commented"] for step in page_data(page)["hands"][0]["steps"])


@pytest.mark.parametrize(
    "text",
    [
        one_hand("deal Beto: 1e 1b 9z"),
        "ruleset: argentino\nplayers: Ana, Beto\ndeal Betto: 1e 1b 7e\n",
        "ruleset: argentino\nplayers: Ana, Beto\nscore: x; hand; deal Beto: 1e 1b 7e\n",
    ],
    ids=["bad deal", "no such player", "shared line"],
)
def test_an_error_does_not_quote_a_deal(text):
    assert "1e 1b" in run("replay", "-", stdin=text).output
    result = run("replay", "-", "--as", "Ana", stdin=text)
    assert result.exit_code == 2 and "1b" not in result.output


def test_the_viewer_and_its_menus_give_nothing_away():
    text = POKER[: POKER.index("Ana: raise to 20")] + "Ana: envido 10; Beto: call; Ana: pair; Beto: good; Ana: 9♣ 9♥"
    other = text.replace("Q♣ J♦ 10♥ 7♠ 7♦ 3♣", "K♣ K♥ K♠ 7♠ 7♦ 3♣") + " ! {three kings} ( Ana: A♠ K♦ )"
    keys = ("end", "t", '"K♣ K♥"', "escape f v", "g")
    assert screens(words_of(text, "Ana"), *keys) == screens(words_of(other, "Ana"), *keys)


def test_the_viewer_lists_no_move_before_it_is_made():
    start, later = screens(words_of(COUNTING, "Ana"), "right")
    assert "envido" not in start
    assert "Ana: envido" in later and "quiero" not in later
