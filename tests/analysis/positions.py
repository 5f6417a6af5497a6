"""Positions and records to analyse."""

from random import Random

from support import NAMES, TABLES, house, opening
from truco_rules import load_ruleset, parse_records
from truco_rules.analysis.game import analyse
from truco_rules.analysis.sampling import Sampling
from truco_rules.engine.actions import CARD_PLAYS, ActionKind
from truco_rules.notation.meaning import interpret
from truco_rules.play.hand import LiveHand, shuffled

WEIGHED_TABLES = [table for table in TABLES if not load_ruleset(table[0]).tricks.by_suit]
# Decks small enough to play every holding out.
SPANISH = "deck: {ranks: [1, 3, 7, 12], names: null}\nranking: [1e, 1b, 7e, 7o, 3, [1o, 1c], 12, [7b, 7c]]\n"
FRENCH = "deck: {ranks: [4, 7, K, 3], names: null}\nranking: [3, K, 7, 4]\n"


def small(base, more=""):
    deck = FRENCH if base == "paulista" else SPANISH
    duels = "duels: null\n" if load_ruleset(base).duels else ""
    return house(f"extends: {base}\ntable: {{players: [2, 4]}}\n{duels}{deck}{more}")


def staying(hand, random):
    """A random action that keeps the hand going; mostly a card or an acceptance."""
    options = [
        a
        for a in hand.legal(hand.to_act()[0])
        if a.kind not in (ActionKind.DECLINE, ActionKind.LEAVE, ActionKind.LEAVE_ALONE)
    ]
    quiet = [action for action in options if action.kind in (*CARD_PLAYS, ActionKind.ACCEPT)]
    action = random.choice(quiet if quiet and random.random() < 0.75 else options)
    return action.at_amount(action.amount)


def decisions_of_a_hand(rules, seed, players=2, solo=False):
    """Each position of one random hand, with the action taken in it."""
    random, scoreboard = Random(seed), opening(rules, players, solo)
    hand = LiveHand.deal(scoreboard, shuffled(scoreboard, random))
    while not hand.result:
        action = staying(hand, random)
        yield hand.state, action
        hand = hand.play(action)


def record(rules, play, players=2, header=""):
    return f"ruleset: {rules}\nplayers: {', '.join(NAMES[:players])}\n{header}\nhand\n{play}\n"


def decisions(rules, play, players=2, header=""):
    """By the statement as written, such as `Ana: 7o`."""
    rules = load_ruleset(rules) if isinstance(rules, str) else rules
    (parsed,) = parse_records(record(rules.name, play, players, header))
    analysis = analyse(interpret(parsed, rules), Sampling(most=30))
    return {f"{d.statement.who}: {d.statement.text}": d for d in analysis.decisions}
