"""Where one player loses most, over many matches."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from truco_rules.analysis.advice_wording import verdict
from truco_rules.analysis.chance_wording import percent
from truco_rules.analysis.coach import Merit, Outlook
from truco_rules.analysis.game import Analysis, Decision
from truco_rules.analysis.report import decision_to_dict
from truco_rules.engine.actions import ANSWERS, CARD_PLAYS, DEPARTURES, Action, ActionKind
from truco_rules.engine.state import MAIN, Bid, State
from truco_rules.layout import Printer, Style
from truco_rules.messages import Message, say
from truco_rules.render.columns import aligned

_WORST_SHOWN: Final = 10
_TRIFLE: Final = 0.005  # of the game


class Slip(NamedTuple):
    file: str
    decision: Decision
    outlook: Outlook
    merit: Merit


class Habit(NamedTuple):
    kind: str
    call: str
    slips: list[Slip]

    @property
    def loss(self) -> float:
        return sum(slip.merit.loss for slip in self.slips)

    @property
    def name(self) -> Message:
        return say(f"coach.habit-{self.kind}", call=self.call)


class Leaks(NamedTuple):
    player: str
    matches: int
    analysed: int
    priced: int  # those of the decisions that a solution gave a cost
    habits: list[Habit]  # costliest first
    worst: list[Slip]


def leaks(player: str, analyses: Sequence[Analysis]) -> Leaks:
    weighed = [
        Slip(analysis.verdict.file, decision, decision.outlook, decision.merit)
        for analysis in analyses
        for decision in analysis.decisions
        if decision.outlook and decision.merit
    ]
    slips = [slip for slip in weighed if slip.merit.mark or slip.merit.loss >= _TRIFLE]
    slips.sort(key=lambda slip: (-slip.merit.loss, -len(slip.merit.mark)))
    by_habit: dict[tuple[str, str], list[Slip]] = {}
    for slip in slips:
        by_habit.setdefault(_habit(slip), []).append(slip)
    habits = sorted((Habit(*key, each) for key, each in by_habit.items()), key=lambda h: (-h.loss, -len(h.slips)))
    priced = sum(slip.merit.worth is not None for slip in weighed)
    name = weighed[0].outlook.state.name(weighed[0].decision.action.seat) if weighed else player
    return Leaks(name, len(analyses), len(weighed), priced, habits, slips[:_WORST_SHOWN])


def _habit(slip: Slip) -> tuple[str, str]:
    """By what was done, unless that was only to pass over a call."""
    state, action = slip.outlook.state, slip.decision.action
    better = next((worth.action for worth in slip.outlook.worths if worth.share), None)
    if action.kind in DEPARTURES:
        return "leave", ""
    if better and better.call and not slip.merit.error and action.kind != ActionKind.DECLINE:
        on_counts = state.deal.rules.calls[better.call].bet != MAIN
        if not action.call or (on_counts and state.deal.rules.calls[action.call].bet == MAIN):
            return "no-call", _spoken(state, better)
    if action.kind in ANSWERS:
        bids = state.bidding.wagers[state.bidding.pending[-1]].bids
        special = state.deal.setup.special
        return action.kind, _spoken(state, bids[-1]) if bids else special.spoken if special else ""
    return ("card", "") if action.kind in CARD_PLAYS else ("call", _spoken(state, action))


def _spoken(state: State, said: Action | Bid) -> str:
    return state.deal.rules.calls[said.call].spoken() if said.call else str(said.amount)


def leaks_lines(found: Leaks, lang: str, width: int, style: Style) -> list[str]:
    printer = Printer(lang, width, style)
    title = say("coach.leaks", name=found.player, n=found.analysed, matches=found.matches)
    lines = printer.paragraph(title, "title")
    if found.priced < found.analysed:
        lines += printer.paragraph(say("coach.unpriced", n=found.analysed - found.priced), "faint")
    if not found.habits:
        return [*lines, *printer.paragraph(say("coach.no-leaks"))]
    rows = [["", say("coach.times").text(lang), say("coach.cost-a-match").text(lang) if found.priced else ""]]
    for habit in found.habits:
        cost = percent(min(1, habit.loss / found.matches), 1).text(lang) if habit.loss else ""
        rows.append([habit.name.text(lang), str(len(habit.slips)), cost])
    lines += ["", *aligned(rows, left=[0]), "", *printer.paragraph(say("coach.worst"), "title")]
    for file, decision, outlook, merit in found.worst:
        place, play = f"{file}:{decision.statement.line}", f"{decision.statement.text} {merit.mark}".strip()
        cards = outlook.state.deal.rules.deck.spell(outlook.state.held[decision.action.seat])
        key = "coach.slip" if cards else "coach.slip-no-cards"
        slip = say(key, place=place, hand=decision.hand, cards=cards, play=play, why=verdict(outlook, merit))
        lines += printer.paragraph(slip, label="  - ")
    return lines


def leaks_to_dict(found: Leaks, lang: str) -> dict[str, object]:
    return {
        "player": found.player,
        "matches": found.matches,
        "analysed": found.analysed,
        "priced": found.priced,
        "habits": [
            {"kind": each.kind, "call": each.call or None, "times": len(each.slips), "cost": round(each.loss, 4)}
            for each in found.habits
        ],
        "worst": [{"file": slip.file, **decision_to_dict(slip.decision, lang)} for slip in found.worst],
    }
