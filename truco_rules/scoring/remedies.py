"""From faults to sanctions, by the ruleset's `fouls` section."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from truco_rules.engine.actions import Code
from truco_rules.engine.scoreboard import Annulment
from truco_rules.engine.stakes import GAME, evaluate
from truco_rules.engine.state import State
from truco_rules.messages import Message, say, sentences
from truco_rules.ruleset.model import Remedy, Ruleset
from truco_rules.scoring.naming import name_bet
from truco_rules.scoring.outcome import Fault

# How often each seat has committed each foul earlier in the game.
Priors = Mapping[tuple[int | None, str], int]
CLAIM_CODES = (Code.FALSE_COUNT, Code.FALSE_FLOR, Code.DENIED_FLOR, Code.NOT_SHOWN)


class Sanction(NamedTuple):
    fault: Fault  # its message now also says what follows
    remedy: Remedy
    side: int  # the offender's


@dataclass(slots=True)
class Sanctions:
    faults: list[Fault] = field(default_factory=list)
    barred: dict[int, dict[int, Sanction]] = field(default_factory=dict)  # by bet, then by the side that loses it
    withheld: set[int] = field(default_factory=set)  # bets that score nothing
    true_counts: set[int] = field(default_factory=set)
    penalties: list[tuple[Sanction, int]] = field(default_factory=list)  # each with its amount
    cannot_win: set[int] = field(default_factory=set)  # sides
    everything: bool = False
    annulled: Annulment | None = None
    referred: list[Fault] = field(default_factory=list)


def with_faults(priors: Priors, faults: Sequence[Fault]) -> Priors:
    return Counter(priors) + Counter((fault.seat, fault.foul or fault.code) for fault in faults) if faults else priors


def remedy_for(rules: Ruleset, foul: str, earlier: int) -> Remedy | None:
    """The remedy for a player who has committed this foul `earlier` times."""
    remedy = rules.remedies.get(foul)
    while remedy and remedy.kind == "warn" and earlier >= remedy.times:
        earlier -= remedy.times
        remedy = remedy.then
    return remedy


def impose(state: State, faults: Sequence[Fault], priors: Priors, contests: Mapping[int, set[int]]) -> Sanctions:
    """`contests` gives the sides that contest each side bet."""
    result, seen = Sanctions(), Counter(priors)
    sanctions = []
    for fault in sorted(faults, key=lambda fault: fault.at):
        foul = (fault.seat, fault.foul or fault.code)
        if remedy := remedy_for(state.deal.rules, foul[1], seen[foul]):
            sanctions.append(Sanction(fault, remedy, state.side(_offender(state, fault))))
        else:
            result.faults.append(fault)
        seen[foul] += 1
    for sanction in sanctions:
        fault, remedy, _ = sanction
        bet = fault.bet if remedy.bet is None else remedy.bet
        alike = [
            s
            for s in sanctions
            if s.remedy.kind == remedy.kind and (remedy.kind != "hand-over-bet" or s.fault.bet == fault.bet)
        ]
        involved = contests.get(bet) if remedy.kind == "hand-over-bet" else None
        everyone = {s.side for s in alike} >= (involved or set(state.deal.setup.side_order(0)))
        if everyone and len({s.side for s in alike}) > 1 and remedy.both_sides != "apply":
            annul = remedy.both_sides == "annul-hand"
            result.annulled = "both" if annul else result.annulled
            result.withheld.add(bet)
            consequence = say("remedy.both-annul" if annul else "remedy.both-cancel")
            result.faults.append(fault._replace(message=sentences(fault.message, consequence)))
            continue
        amount = evaluate(remedy.points, state.deal)
        fault = fault._replace(message=sentences(fault.message, _consequence(state, fault, remedy, bet, amount)))
        result.faults.append(fault)
        _carry_out(result, sanction._replace(fault=fault), bet, amount, len(state.deal.rules.bets))
    if any(sanction.remedy.kind == "forfeit-game" for sanction, _ in result.penalties):
        result.annulled = None
    return result


def _offender(state: State, fault: Fault) -> int:
    """A fault in the turn-up is the dealer's."""
    return state.deal.setup.order[-1] if fault.seat is None else fault.seat


def _carry_out(result: Sanctions, sanction: Sanction, bet: int, amount: int, bet_count: int) -> None:
    result.cannot_win |= {sanction.side} if sanction.remedy.cannot_win else set()
    match sanction.remedy.kind:
        case "award" | "deduct":
            result.penalties.append((sanction, amount))
        case "forfeit-game":
            result.penalties.append((sanction, GAME))
        case "hand-over-bet":
            first = result.barred.setdefault(bet, {}).setdefault(sanction.side, sanction) is sanction
            if first and amount:
                result.penalties.append((sanction, amount))
        case "hand-over-all":
            result.everything = True
            for index in range(bet_count):
                result.barred.setdefault(index, {}).setdefault(sanction.side, sanction)
        case "true-counts":
            result.true_counts.add(bet)
        case "redeal":
            result.annulled = result.annulled or sanction.remedy.dealer
        case "referee":
            result.referred.append(sanction.fault)
            if bet:
                result.withheld.add(bet)


def _consequence(state: State, fault: Fault, remedy: Remedy, bet: int, amount: int) -> Message:
    chips = bool(state.deal.rules.chips)
    sum_due = say("common.the-game") if amount >= GAME else say("common.chips" if chips else "common.points", n=amount)
    is_action = fault.code not in (*CLAIM_CODES, Code.MISDEAL)
    struck = say("remedy.stands" if fault.stood else "remedy.strike-out") if is_action else None
    kind: str = remedy.kind
    if kind in ("strike-out", "let-stand"):
        return struck or say("remedy.no-penalty")
    if kind == "hand-over-bet" and amount:
        kind = "hand-over-bet-and-fine"
    elif kind == "redeal":
        kind = f"redeal-{remedy.dealer}"
    penalty = say(
        f"remedy.{kind}",
        amount=sum_due,
        bet=name_bet(state.deal.rules.bets[bet]),
        name=state.name(_offender(state, fault)),
    )
    penalty = sentences(penalty, say("remedy.cannot-win")) if remedy.cannot_win else penalty
    return penalty if kind in ("forfeit-game", "redeal-same", "redeal-next") else sentences(struck, penalty)
