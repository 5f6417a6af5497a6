"""How honest players settle a showdown while giving away as little as they can."""

from truco_rules.engine.actions import Action, ActionKind
from truco_rules.engine.claims import contestants
from truco_rules.engine.state import Deal, State
from truco_rules.ruleset.cards import Cards
from truco_rules.ruleset.counts import Value
from truco_rules.ruleset.model import Bet


def count_of(deal: Deal, bet: Bet, cards: Cards) -> Value:
    """The count of a whole holding; empty if it has none."""
    assert bet.count
    return bet.count.value(cards + deal.turn_up if bet.with_turn_up else cards, deal.table.wild)


def true_count(state: State, bet: Bet, seat: int) -> Value:
    """The count of a fully known holding."""
    return count_of(state.deal, bet, state.deal.hands[seat])


def honest_dialogue(state: State, bet: Bet) -> list[Action]:
    """The claims and concessions for an accepted bet. Every contestant's cards must be known."""
    precedence = contestants(state, bet.index)
    seats = [seat for seat in state.deal.setup.order if seat in precedence]
    values = {seat: true_count(state, bet, seat) for seat in seats}
    if bet.showdown.decided_by == "cards":
        return [Action(seat, ActionKind.CLAIM, claim=values[seat]) for seat in seats]
    said = dict.fromkeys(seats, 0)
    dialogue = []

    def disclose(seat: int, depth: int) -> None:
        if depth > said[seat]:
            said[seat] = depth
            dialogue.append(Action(seat, ActionKind.CLAIM, claim=values[seat][:depth]))

    def challenge(leader: int, challenger: int) -> int:
        """Returns the one who is ahead afterwards."""
        earlier, later = sorted((leader, challenger), key=precedence.index)
        speaker, listener, depth = leader, challenger, said[leader]
        while True:
            heard, own = values[speaker][:depth], values[listener][:depth]
            if own > heard:
                disclose(listener, next(n for n in range(1, depth + 1) if own[:n] > heard[:n]))
                return listener
            if own < heard or (depth == len(values[speaker]) and listener == later):
                return speaker
            disclose(listener, depth)
            if depth == len(values[speaker]):
                return earlier
            speaker, listener, depth = earlier, later, depth + 1
            disclose(speaker, depth)

    leader, waiting = seats[0], seats[1:]
    disclose(leader, 1)
    while rival := [seat for seat in waiting if state.side(seat) != state.side(leader)]:
        challenger = min(rival, key=lambda seat: (seats.index(seat) - seats.index(leader)) % len(seats))
        waiting.remove(challenger)
        winner = challenge(leader, challenger)
        # An exact count that has been overtaken needs no word; a claim that might be improved does.
        if winner == leader or bet.showdown.claims == "at-least":
            dialogue.append(Action(challenger if winner == leader else leader, ActionKind.CONCEDE))
        leader = winner
    return dialogue
