"""Players who state their own counts, and may lie."""

from random import Random

import pytest

from support import TABLES, opening, verdict_on
from truco_rules import Game, HouseBot, IllegalActionError, load_ruleset, referee
from truco_rules.engine.actions import DEPARTURES, ON_COUNTS, ActionKind
from truco_rules.notation.reader import parse_record
from truco_rules.play.game import LiveGame
from truco_rules.play.hand import shuffled
from truco_rules.render.scene_json import scene
from truco_rules.ruleset.loader import ruleset_from_text
from truco_rules.scoring.dialogue import honest_dialogue

SPOKEN = [t for t in TABLES if any(b.count and b.showdown.decided_by == "spoken" for b in load_ruleset(t[0]).bets)]


def started(name, hands, script, turn_up="", **options):
    game = Game(load_ruleset(name), list(hands), honest=False, **options)
    game.deal(hands, turn_up)
    for step in script.split("; "):
        game.play(*step.split(": "))
    return game


def poker(script):
    hands = {"Ana": "As Ah Kd 9c 5s 2h", "Beto": "Qs Qh Jd 8c 4s 3h"}
    return started("tricky-poker", hands, f"Ana: envido 8; Beto: call; {script}".strip("; "), "7d 6c")


def argentino(script, **options):
    return started(
        "argentino", {"Ana": "1e 1b 4c", "Beto": "7o 5o 4e"}, f"Ana: envido; Beto: quiero; {script}", **options
    )


def test_poker_hands_are_declared_step_by_step_with_the_least_revealing_truth_first():
    game, said = poker(""), []
    while (moves := game.legal(game.to_act[0]))[-1].text == "good":
        said.append((game.to_act[0], moves[0].text))
        game.play(*said[-1])
    assert said == [("Ana", "declares pair"), ("Beto", "declares pair"), ("Ana", "declares pair A"), ("Beto", "good")]


def test_a_shipped_bot_declares_the_truth():
    game = poker("Ana: pair")
    assert HouseBot().choose(game.turn("Beto")).text == "declares pair"


def test_a_lie_costs_the_pot_and_the_fine():
    game = poker("Ana: flush; Beto: good; Ana: As Ah; Beto: fold")
    assert game.score == (100 + 5 - 8 - 25, 100 - 5 + 8 + 25) == referee(game.record()).score


def test_a_better_hand_may_be_held_back():
    game = poker("Ana: pair; Beto: pair; Ana: good; Ana: fold")
    assert game.score == (87, 113) and referee(game.record()).status == "clean"


@pytest.mark.parametrize(
    ("player", "text"), [("Ana", "two pair"), ("Beto", "Qs Qh"), ("Beto", "raise to 20"), ("Beto", "high card")]
)
def test_only_the_next_word_of_the_declaration_is_legal(player, text):
    with pytest.raises(IllegalActionError):
        poker("Ana: pair").play(player, text)


def test_a_lie_stands_on_the_score_until_the_cards_come_out():
    game = argentino("Ana: 33; Beto: son buenas")
    assert [side["score"] for side in scene(game._game, 1, "en")["sides"]] == [2, 0]
    game.play("Ana", "1e")
    game.play("Beto", "mazo")
    assert game.score == (1, 2) and "Ana said 33" in scene(game._game, 1, "en")["result"]["fouls"][0]


def test_a_lie_cannot_win_the_game():
    game = argentino("Ana: 33; Beto: son buenas", score=(29, 0))
    assert game.winner is None and [side["score"] for side in scene(game._game, 1, "en")["sides"]] == [29, 0]


def test_unseen_cards_are_not_said_to_prove_a_count():
    game = argentino("Ana: 4; Beto: 32; Ana: 1e; Beto: mazo")
    reason = scene(game._game, 0, "en")["result"]["awards"][0]["reason"]
    assert "32" in reason and "taken on trust" in reason


def test_game_states_the_counts_unless_asked_not_to():
    game = Game(load_ruleset("argentino"), ["Ana", "Beto"])
    game.deal({"Ana": "1e 1b 4c", "Beto": "7o 5o 4e"})
    game.play("Ana", "envido")
    game.play("Beto", "quiero")
    assert game.view("Ana").actions[2:] == (("Ana", "4"), ("Beto", "32"))


def played(start, random, hands, lies):
    """Every position of a game in which side bets are made and accepted often."""
    game = LiveGame(start, hands, honest=False)
    while not game.over:
        if not (hand := game.in_play):
            game = game.deal(shuffled(game.scoreboard, random))
        elif declaring := hand.declaring:
            honest = declaring.honest_actions()
            action = random.choice([*declaring.claims(), *honest]) if random.random() < lies else honest[0]
            assert hand.refuse(action) is None
            game = game.play(action)
        else:
            legal = hand.legal(random.choice(hand.to_act()))
            eager = [a for a in legal if a.kind == ActionKind.ACCEPT or (a.call and start.rules.calls[a.call].bet)]
            staying = [a for a in legal if a.kind not in DEPARTURES or random.random() < 0.2]
            action = random.choice(eager if eager and random.random() < 0.7 else staying or legal)
            game = game.play(action.at_amount(action.amount))
        yield game


@pytest.mark.parametrize(("name", "players", "solo"), SPOKEN)
def test_true_declarations_are_those_that_an_honest_table_makes(name, players, solo):
    compared = 0
    for game in played(opening(name, players, solo), Random(players), 4, lies=0):
        state = game.hand.state
        if state.log and state.log[-1][0].kind in ON_COUNTS and not game.hand.declaring:
            bet = state.deal.rules.bets[state.bidding.showdown]
            if not bet.announce:
                compared += 1
                said = [(claim.seat, claim.value) for claim in state.claims if claim.bet == bet.index]
                assert said == [(action.seat, action.claim) for action in honest_dialogue(state, bet)]
    assert compared


@pytest.mark.parametrize(("name", "players", "solo"), SPOKEN)
def test_the_referee_agrees_with_a_table_of_liars(name, players, solo):
    *_, game = played(opening(name, players, solo), Random(name), 6, lies=0.6)
    verdict = verdict_on(game.record(name))
    assert verdict.score == game.scoreboard.score
    assert [finding.code for finding in verdict.findings] == [f.code for hand in game.finished for f in hand.faults]


@pytest.mark.parametrize(
    "remedy",
    ["{remedy: redeal}", "{remedy: forfeit-game}", "{remedy: warn, times: 1, then: {remedy: deduct, points: 3}}"],
)
def test_a_club_s_own_penalty_for_a_lie_is_applied(remedy):
    rules = ruleset_from_text(f"extends: argentino\nfouls: {{false-count: {remedy}}}")
    start = opening("argentino", 2, False)._replace(rules=rules, score=(6, 6))
    *_, game = played(start, Random(1), 8, lies=0.8)
    verdict = referee(parse_record(game.record("argentino")), rules)
    assert any(hand.faults for hand in game.finished)
    assert verdict.score == game.scoreboard.score and {finding.code for finding in verdict.findings} == {"false-count"}


@pytest.mark.parametrize(("players", "solo"), [(2, False), (4, False), (3, True), (6, True)])
def test_stacks_and_pots_add_up_and_a_game_ended_early_scores_as_its_ruling(players, solo):
    start, random = opening("tricky-poker", players, solo), Random(players)
    for game in played(start, random, 8, lies=0.3):
        shown = scene(game, 0, "en")
        assert sum(side["score"] for side in shown["sides"]) + sum(shown["pots"].values()) == sum(start.score)
        assert [int(stake.split()[-1]) for stake in shown["stakes"]] == list(shown["pots"].values())
        if random.random() < 0.05:
            stopped = game._replace(stopped="enough")
            score = tuple(side["score"] for side in scene(stopped, 0, "en")["sides"])
            assert score == verdict_on(stopped.record("tricky-poker")).score


def test_a_refused_side_pot_is_not_a_fold_and_holds_nothing():
    hands = {"Ana": "As Ah Kd 9c 5s 2h", "Beto": "Qs Qh Jd 8c 4s 3h"}
    game = started("tricky-poker", hands, "Ana: envido 8", "7d 6c")
    assert "refuse the envido" in [action["label"] for action in scene(game._game, 1, "en")["actions"]]
    game.play("Beto", "fold")
    shown = scene(game._game, 0, "en")
    assert (shown["stakes"], shown["log"][-1]["text"]) == (["Pot: 10"], "refuses the envido")
