"""Honest games, as someone with a poor memory would write them down."""

from dataclasses import replace
from random import Random

from truco_rules import write_record
from truco_rules.notation.meaning import interpret
from truco_rules.notation.record import HandRecord
from truco_rules.play.game import play_game
from truco_rules.play.hand import random_action
from truco_rules.play.recording import record_game
from truco_rules.ruleset.cards import UNKNOWN, rank_of

FORGETTABLE = ("deals", "turn-ups", "cards", "suits", "counts", "acceptances", "results")


def steady_game(scoreboard, random, most_hands):
    """Random play would seldom reach the last trick."""

    def choose(hand):
        action = random_action(hand, random)
        for _ in range(6):
            if action.cards or action.kind == "accept" or random.random() < 0.15:
                break
            action = random_action(hand, random)
        is_free = action.amount and (options := [a for a in hand.legal(action.seat) if a[:4] == action[:4]])
        return action.at_amount(min(action.amount, options[0].amount + 5)) if is_free else action

    return list(play_game(scoreboard, random, choose, most_hands).finished)


def forgotten_game(scoreboard, seed, most_hands=400, chances=None):
    """The text, and the score that the game really came to."""
    random = Random(seed)
    hands = steady_game(scoreboard, random, most_hands)
    chances = chances or {what: random.choice([0, 0.2, 0.5, 1]) for what in FORGETTABLE}
    match = interpret(record_game(scoreboard, hands), scoreboard.rules)

    def forgets(what):
        return random.random() < chances.get(what, 0)

    records = [HandRecord(hand.record.opening, list(_recalled(hand, match.rules, forgets))) for hand in match.hands]
    return write_record(replace(match.record, hands=records)), hands[-1].after.score


def _recalled(hand, rules, forgets):
    def vaguely(cards):
        return tuple(UNKNOWN if forgets("cards") else UNKNOWN + rank_of(c) if forgets("suits") else c for c in cards)

    # Only the spoken counts compete, so a showdown is forgotten whole. So is one where a loser held back.
    without_counts = forgets("counts")
    entries = [e for e in hand.entries[1:] if not (without_counts and e.does in ("claim", "concede"))]
    for at, entry in enumerate(entries):
        statement, kind = entry.statement, entry.statement.kind
        if kind in ("deal", "turn-up", "result") and forgets(f"{kind}s"):
            continue
        if entry.does == "accept" and _is_implied(entries[at + 1 :]) and forgets("acceptances"):
            continue
        if kind in ("deal", "turn-up"):
            statement = replace(statement, text=rules.deck.spell(vaguely(entry.cards)))
        elif entry.does in ("play", "hide"):
            text = rules.deck.spell(vaguely(entry.cards)).replace("?", "unknown")
            statement = replace(statement, text="hide " * (entry.does == "hide") + text)
        yield statement


def _is_implied(following):
    """An acceptance that nothing shows would make a different record, not a vaguer one."""
    actions = [entry for entry in following if entry.action]
    cards = [entry.seat for entry in actions[:2] if entry.cards]
    return bool(actions) and (actions[0].does == "claim" or (len(cards) == 2 and (cards[0] - cards[1]) % 2))
