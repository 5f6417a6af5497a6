"""What each pot pays, in a game for chips. Every movement is an award, so the awards of a hand add up to zero."""

from collections.abc import Callable, Mapping, Sequence

from truco_rules.engine.pots import Layer, layers
from truco_rules.engine.scoreboard import Award
from truco_rules.engine.stakes import GAME, evaluate
from truco_rules.engine.state import MAIN, BetStatus, State, Trick
from truco_rules.engine.tricks import Unwon, hand_winner
from truco_rules.evidence.world import Way
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.deck import UNSURE
from truco_rules.ruleset.model import Bet
from truco_rules.scoring.naming import name_bet, name_hand_win
from truco_rules.scoring.outcome import Doubt, Note, Payout
from truco_rules.scoring.point_payouts import settled_at
from truco_rules.scoring.remedies import Sanction, Sanctions
from truco_rules.scoring.showdown import Showdown

_SEATS_RANKED_AGAIN = 2  # among more, with cards forgotten, any of them is taken to be a possible winner
# Given the sides that can win a layer: the one that does, or None for a draw, and why.
Decider = Callable[[tuple[int, ...]], tuple[int | None, Message]]


def pay(state: State, way: Way, showdowns: Mapping[int, Showdown], sanctions: Sanctions) -> Payout:
    """No chips move until the hand ends."""
    paid = Payout()
    if state.ending or MAIN in sanctions.barred:
        for _, showdown in sorted(showdowns.items(), reverse=True):
            if showdown.wager.status != BetStatus.IDLE:
                paid = paid.plus(_pay_side_pot(showdown, sanctions))
        paid = paid.plus(_pay_main_pot(state, way, sanctions))
    elif all(amount < GAME for _, amount in sanctions.penalties):
        return paid
    return paid.plus(Payout(_pay_fines(state, sanctions, paid.awards)))


def _pay_main_pot(state: State, way: Way, sanctions: Sanctions) -> Payout:
    setup, live, ending = state.deal.setup, state.live_sides(), state.ending
    doubts = []

    def decide(contenders: tuple[int, ...]) -> tuple[int | None, Message]:
        if ending and contenders == live:
            return ending.side, name_hand_win(state)
        if len(contenders) == 1:
            return contenders[0], say("award.others-folded")
        winner = hand_winner(setup, state.tricks, live, contenders, final=True)
        if winner is Unwon.UNDECIDED:
            if sum(setup.sides[seat] in contenders for seat in setup.order) > _SEATS_RANKED_AGAIN:
                winner, _ = way.choose(contenders, dict.fromkeys(contenders, ()))
            else:
                tricks = [_ranked_again(state, way, index, contenders) for index in range(len(state.tricks))]
                winner = hand_winner(setup, tuple(tricks), live, contenders, final=True)
            doubts.append(Doubt("layers", MAIN, None if isinstance(winner, Unwon) else winner))
        reason = say("award.layer-tricks", sides=[state.label(contender) for contender in contenders])
        return None if isinstance(winner, Unwon) else winner, reason

    at = ending.at if ending else state.log[-1][2] if state.log else 0
    return _pay_pot(state, state.deal.rules.bets[MAIN], at, sanctions, decide)._replace(doubts=tuple(doubts))


def _ranked_again(state: State, way: Way, index: int, contenders: tuple[int, ...]) -> Trick:
    """A trick with forgotten cards, with one possible best play among these sides."""
    trick = state.tricks[index]
    plays = [play for play in trick.plays if state.side(play.seat) in contenders]
    if trick.side in contenders or all(play.value != UNSURE for play in plays):
        return trick
    results = {top: (fact,) for top, fact in way.world.trick_results(state, plays, index, False)}
    top, _ = way.choose((index, contenders), results)
    return trick._replace(plays=tuple(play._replace(value=1 + (play.seat in top)) for play in plays))


def _pay_side_pot(showdown: Showdown, sanctions: Sanctions) -> Payout:
    state, bet = showdown.state, showdown.bet

    def decide(contenders: tuple[int, ...]) -> tuple[int | None, Message]:
        if showdown.wager.status != BetStatus.ACCEPTED or len(contenders) == 1:
            return contenders[0], say("award.others-folded")
        win = showdown.win(contenders, bet.index in sanctions.true_counts, sanctions.barred.get(bet.index, {}))
        return win.side, win.reason

    return _pay_pot(state, bet, settled_at(state, bet.index), sanctions, decide)


def _pay_pot(state: State, bet: Bet, at: int, sanctions: Sanctions, decide: Decider) -> Payout:
    if bet.index in sanctions.withheld:
        return Payout(notes=(Note(at, say("award.pot-returned", bet=name_bet(bet))),))
    paid = Payout()
    for layer in layers(state.bidding.wagers[bet.index].pot, state.deal.setup.side_order(0)):
        paid = paid.plus(_pay_layer(state, bet, at, layer, sanctions.barred.get(bet.index, {}), decide))
    return paid


def _pay_layer(state: State, bet: Bet, at: int, layer: Layer, barred: dict[int, Sanction], decide: Decider) -> Payout:
    payers = [side for side, share in enumerate(layer.shares) if share]
    if len(payers) == 1:
        message = say("award.unmatched", side=state.label(payers[0]), n=sum(layer.shares), bet=name_bet(bet))
        return Payout(notes=(Note(at, message),))
    honest = tuple(side for side in layer.contenders if side not in barred)
    sanction = next((barred[side] for side in layer.contenders if side in barred), None)
    honest = honest or tuple(side for side in state.deal.setup.side_order(0) if side in payers and side not in barred)
    rule, foul = bet.key, None
    if not honest:
        winner, reason = None, say("remedy.both-cancel")
    elif sanction:
        at, rule, foul = sanction.fault.at, sanction.remedy.key, sanction.fault.message
        winner, reason = decide(honest) if len(honest) > 1 else (honest[0], sentences())
    else:
        winner, reason = decide(honest)
    if winner is None:
        return Payout(notes=(Note(at, sentences(reason, say("award.pot-returned", bet=name_bet(bet)))),))
    total, own = sum(layer.shares), layer.shares[winner]
    won = Award(
        winner, total - own, at, rule, bet.name, sentences(reason, say("award.pot", total=total, own=own)), foul
    )
    lost = say("award.stake-lost", side=state.label(winner))
    return Payout((won, *(Award(s, -layer.shares[s], at, rule, bet.name, lost) for s in payers if s != winner)))


def _pay_fines(state: State, sanctions: Sanctions, pots: Sequence[Award]) -> tuple[Award, ...]:
    """Fines come after the pots, and only as far as the payer's chips go."""
    deal = state.deal
    stacks = list(deal.score)
    for award in pots:
        stacks[award.side] += award.points
    awards: list[Award] = []

    def transfer(payer: int, payees: Sequence[int], due: int, at: int, rule: str, why: Message, is_foul: bool) -> None:
        paid = min(due, stacks[payer]) if payees else 0
        if not paid:
            return
        key = "award.fine-paid" if paid == due else "award.fine-short"
        to_whom = say(key, sides=[state.label(side) for side in payees])
        reasons = (to_whom, why) if is_foul else (sentences(why, to_whom), None)
        awards.append(Award(payer, -paid, at, rule, "penalty", *reasons))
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
                False,
            )
    offenders = {sanction.side for sanction, _ in sanctions.penalties}
    for (fault, remedy, side), amount in sanctions.penalties:
        others = [other for other in deal.setup.side_order(0) if other != side]
        others = [other for other in others if other not in offenders] or others
        name = deal.rules.bets[fault.bet].name
        winners = [
            a.side for a in pots if a.bet == name and a.points > 0 and a.side in others and remedy.paid_to == "winner"
        ]
        transfer(side, winners[:1] or others, amount, fault.at, remedy.key, fault.message, True)
    return tuple(awards)
