"""What each pot pays, in a game for chips. Every movement is an award, so the awards of a hand add up to zero."""

from collections.abc import Callable, Sequence

from truco_rules.engine.pots import Layer, layers
from truco_rules.engine.scoreboard import Award
from truco_rules.engine.stakes import evaluate
from truco_rules.engine.state import MAIN, BetStatus, State
from truco_rules.engine.tricks import Unwon, hand_winner
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.naming import name_hand_win
from truco_rules.scoring.outcome import Note, Payout, combinations_of
from truco_rules.scoring.point_payouts import settled_at
from truco_rules.scoring.remedies import Sanction, Sanctions
from truco_rules.scoring.showdown import Showdown

# Given the sides that can win a layer: each side that may have, and why.
Decider = Callable[[tuple[int, ...]], list[tuple[int | None, Message]]]


def pay_main_pot(state: State, sanctions: Sanctions) -> list[Payout]:
    setup, live, ending = state.deal.setup, state.live_sides(), state.ending

    def decide(contenders: tuple[int, ...]) -> list[tuple[int | None, Message]]:
        if ending and contenders == live:
            return [(ending.side, name_hand_win(state))]
        if len(contenders) == 1:
            return [(contenders[0], say("award.others-folded"))]
        side = hand_winner(setup, state.tricks, live, contenders, final=True)
        if side is Unwon.UNDECIDED:
            return [(contender, say("award.by-result")) for contender in contenders]
        reason = say("award.layer-tricks", sides=[state.label(contender) for contender in contenders])
        return [(None if isinstance(side, Unwon) else side, reason)]

    at = ending.at if ending else state.log[-1][2] if state.log else 0
    return _pay_pot(state, state.deal.rules.bets[MAIN], at, sanctions, decide)


def pay_side_pot(showdown: Showdown, sanctions: Sanctions) -> list[Payout]:
    state, bet = showdown.state, showdown.bet

    def decide(contenders: tuple[int, ...]) -> list[tuple[int | None, Message]]:
        if showdown.wager.status != BetStatus.ACCEPTED or len(contenders) == 1:
            return [(contenders[0], say("award.others-folded"))]
        wins = showdown.wins(contenders, bet.index in sanctions.true_counts, sanctions.barred.get(bet.index, {}))
        return [(state.side(win.seat), win.reason) for win in wins]

    return _pay_pot(state, bet, settled_at(state, bet.index), sanctions, decide)


def _pay_pot(state: State, bet: Bet, at: int, sanctions: Sanctions, decide: Decider) -> list[Payout]:
    if bet.index in sanctions.withheld:
        return [Payout(notes=(Note(at, say("award.pot-returned", bet=bet.name)),))]
    slices = layers(state.bidding.wagers[bet.index].pot, state.deal.setup.side_order(0))
    barred = sanctions.barred.get(bet.index, {})
    choices = [_pay_layer(state, bet, at, layer, barred, decide) for layer in slices]
    return [
        Payout(sum((part.awards for part in parts), ()), sum((part.notes for part in parts), ()))
        for parts in combinations_of(choices)
    ]


def _pay_layer(
    state: State, bet: Bet, at: int, layer: Layer, barred: dict[int, Sanction], decide: Decider
) -> list[Payout]:
    payers = [side for side, share in enumerate(layer.shares) if share]
    if len(payers) == 1:
        message = say("award.unmatched", side=state.label(payers[0]), n=sum(layer.shares), bet=bet.name)
        return [Payout(notes=(Note(at, message),))]
    honest = tuple(side for side in layer.contenders if side not in barred)
    sanction = next((barred[side] for side in layer.contenders if side in barred), None)
    honest = honest or tuple(side for side in state.deal.setup.side_order(0) if side in payers and side not in barred)
    rule = bet.key
    wins: list[tuple[int | None, Message]]
    if not honest:
        wins = [(None, say("remedy.both-cancel"))]
    elif sanction:
        at, rule = sanction.fault.at, sanction.remedy.key
        reasons = decide(honest) if len(honest) > 1 else [(honest[0], None)]
        wins = [(side, sentences(sanction.fault.message, reason)) for side, reason in reasons]
    else:
        wins = decide(honest)
    payouts = []
    for winner, reason in wins:
        if winner is None:
            payouts.append(Payout(notes=(Note(at, sentences(reason, say("award.pot-returned", bet=bet.name))),)))
            continue
        pot = say("award.pot", total=sum(layer.shares), own=layer.shares[winner])
        awards = [Award(winner, sum(layer.shares) - layer.shares[winner], at, rule, bet.name, sentences(reason, pot))]
        lost = say("award.stake-lost", side=state.label(winner))
        awards += [Award(side, -layer.shares[side], at, rule, bet.name, lost) for side in payers if side != winner]
        payouts.append(Payout(tuple(awards)))
    return payouts


def pay_fines(state: State, sanctions: Sanctions, pots: Sequence[Award]) -> tuple[Award, ...]:
    """Fines come after the pots, and only as far as the payer's chips go."""
    deal = state.deal
    stacks = list(deal.score)
    for award in pots:
        stacks[award.side] += award.points
    awards: list[Award] = []

    def transfer(payer: int, payees: Sequence[int], due: int, at: int, rule: str, why: Message) -> None:
        paid = min(due, stacks[payer]) if payees else 0
        if not paid:
            return
        key = "award.fine-paid" if paid == due else "award.fine-short"
        awards.append(
            Award(payer, -paid, at, rule, "penalty", sentences(why, say(key, sides=[state.label(s) for s in payees])))
        )
        stacks[payer] -= paid
        for index, payee in enumerate(payees):
            if share := paid // len(payees) + (index < paid % len(payees)):
                awards.append(
                    Award(payee, share, at, rule, "penalty", say("award.fine-received", side=state.label(payer)))
                )
                stacks[payee] += share

    for bet in deal.rules.bets[1:]:
        wager, price = state.bidding.wagers[bet.index], evaluate(bet.opening_declined, deal)
        for side in (side for side in wager.pot.folded if price and not wager.pot.paid[side]):
            why = say("award.refused-opening", side=state.label(side), bet=bet.name)
            transfer(
                side,
                [state.side(wager.bids[0].seat)],
                price,
                settled_at(state, bet.index),
                f"{bet.key}.opening_declined",
                why,
            )
    offenders = {sanction.side for sanction, _ in sanctions.penalties}
    for (fault, remedy, side), amount in sanctions.penalties:
        others = [other for other in deal.setup.side_order(0) if other != side]
        others = [other for other in others if other not in offenders] or others
        name = deal.rules.bets[fault.bet].name
        winners = [
            a.side for a in pots if a.bet == name and a.points > 0 and a.side in others and remedy.paid_to == "winner"
        ]
        transfer(side, winners[:1] or others, amount, fault.at, remedy.key, fault.message)
    return tuple(awards)
