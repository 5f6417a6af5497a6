"""The sentences of a replay that every format shares."""

from typing import Literal, NamedTuple

from truco_rules.engine.actions import ActionKind, Code
from truco_rules.engine.state import State
from truco_rules.layout import Role
from truco_rules.messages import Message, say, sentences
from truco_rules.notation.actions import spell_action
from truco_rules.notation.record import StatementKind
from truco_rules.notation.writer import write_statement
from truco_rules.referee import verdict_wording
from truco_rules.referee.verdict import Finding
from truco_rules.render.table_scene import Place
from truco_rules.replay.holdings import cards_in_front, still_held
from truco_rules.replay.replay import Replay, comments_of
from truco_rules.replay.scene import is_top_certain
from truco_rules.replay.tree import Line, Step, StepKind
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.text import dashed, printable, tidy


class Note(NamedTuple):
    """Something said about a step. Both texts are printable."""

    role: Role | Literal["comment"]
    label: str
    text: str


class Wording:
    def __init__(self, replay: Replay, lang: str) -> None:
        self.replay, self.lang = replay, lang
        self.rules, self.labels = replay.opening.rules, replay.opening.seating.labels

    def text(self, message: Message | str) -> str:
        return printable(" ".join((message.text(self.lang) if isinstance(message, Message) else message).split()))

    def say(self, key: str, **args: object) -> str:
        return self.text(say(f"replay.{key}", **args))

    def title(self) -> str:
        versus = f" {self.text(say('verdict.versus'))} "
        return self.text(f"{self.rules.title} · {versus.join(self.labels)}")

    def viewpoint(self) -> str:
        seat = self.replay.seat
        return "" if seat is None else self.say("seen-by", name=self.replay.opening.seating.names[seat])

    def introduction(self) -> list[Note]:
        """The record's titles, tags and opening comments; or what is left out for one player's view."""
        if (seat := self.replay.seat) is not None:
            return [Note("faint", "", self.say("seen-by-note", name=self.replay.opening.seating.names[seat]))]
        notes = []
        for statement in self.replay.match.record.header:
            if statement.kind in (StatementKind.TITLE, StatementKind.TAG):
                notes.append(Note("faint", "", self.text(": ".join(filter(None, (statement.who, statement.text))))))
            notes += [Note("comment", "", self.text(comment)) for comment in comments_of(statement)]
        return notes

    def introduction_at(self, line: Line, step: Step) -> list[Note]:
        return self.introduction() if step.kind == StepKind.DEAL and not line.hand else []

    def status(self, line: Line, step: Step, place: Place, drawn: tuple[str, ...] = ()) -> str:
        """Without the facts that are `drawn` already."""
        dealt = cards_in_front(line.entries, step.state)[place.seat]
        _, untraced = still_held(dealt, step.state, place.seat)
        why_absent = "left" if place.left else "watching" if dealt else "no-chips"
        facts = {"mano": place.mano, why_absent: place.absent, "untraced": untraced}
        return ", ".join(self.say(key, n=untraced) for key, applies in facts.items() if applies and key not in drawn)

    def hand_name(self, hand: int) -> str:
        return self.say("hand", number=self.replay.verdict.hands[hand].number)

    def score(self, score: tuple[int, ...]) -> str:
        scores = ", ".join(f"{label} {points}" for label, points in zip(self.labels, score, strict=True))
        target = self.replay.opening.target
        return self.say("score-to", scores=scores, target=target) if target else self.say("chips", scores=scores)

    def score_heading(self) -> str:
        target = self.replay.opening.target
        return self.say("points-column", target=target) if target else self.say("chips-column")

    def move(self, line: Line, step: Step) -> str:
        """A step in a few words, as a list of moves has it."""
        state, statement = step.state, step.statement
        if step.kind == StepKind.DEAL:
            return self.say("deal")
        if step.kind == StepKind.DUEL:
            return self.duel(state)
        if step.kind == StepKind.OUTCOME:
            return self.say("outcome" if not line.ruled.waiting else "so-far", score=dashed(line.ruled.score))
        if step.action:
            return self.text(f"{state.name(step.action.seat)}: {self.action(step)} {step.mark}")
        assert statement
        if statement.kind in (StatementKind.TRICK, StatementKind.AWARD, StatementKind.VOID):
            return self.say(f"line-{statement.kind}", who=statement.who, text=statement.text)
        return self.text(write_statement(statement))

    def duel(self, state: State) -> str:
        return self.say("duel", names=[state.name(seat) for seat in state.deal.setup.order])

    def action(self, step: Step) -> str:
        """Cards in their standard spelling, and anything else in the record's own words."""
        action = step.action
        assert action
        if action.kind not in (ActionKind.PLAY, ActionKind.HIDE, ActionKind.SHOW):
            return tidy(step.statement.text) if step.statement else spell_action(action, step.state)
        known = any(card != UNKNOWN for card in action.cards)
        key = action.kind if known or action.kind == ActionKind.SHOW else f"{action.kind}-unknown"
        return self.say(key, cards=self.rules.deck.spell(action.cards), n=len(action.cards))

    def aside(self, step: Step) -> str:
        """What sets a step apart from an ordinary action of the record."""
        if (
            step.kind == StepKind.SUPPLIED
            and step.action
            and not step.statement
            and max(step.action.cards, default=UNKNOWN) != UNKNOWN
        ):
            return self.say("aside-early")
        return self.say(f"aside-{step.kind}") if step.kind in (StepKind.SUPPLIED, StepKind.STRUCK) else ""

    def notes(self, line: Line, step: Step) -> list[Note]:
        notes = [self._trick(line, step)] if step.took_trick else []
        if step.kind == StepKind.DEAL:
            notes += [Note("faint", "", self.duel(step.state))] if step.state.deal.setup.duel else []
            notes += [Note("doubt", "", self.say("assumed"))] if line.ruled.assumed else []
        if step.problem:
            notes.append(Note("bad", f"! {self.text(say('verdict.code-unreadable'))}", self.text(step.problem)))
        notes += [self.finding(finding, cited=not line.tried) for finding in step.findings]
        notes += self._outcome(line) if step.kind == StepKind.OUTCOME else []
        return notes + [Note("comment", "", self.text(comment)) for comment in step.comments]

    def finding(self, finding: Finding, cited: bool = True) -> Note:
        doubt = finding.code == Code.UNDETERMINED
        label = f"{'?' if doubt else '!'} {self.text(say(f'verdict.code-{finding.code}'))}"
        # Line numbers would tell a player how much was written about the others' cards.
        cited = cited and self.replay.seat is None
        citation = verdict_wording.citation(self.rules, finding.line, finding.rule, finding.penalty) if cited else None
        return Note("doubt" if doubt else "bad", label, self.text(sentences(finding.message, citation)))

    def _trick(self, line: Line, step: Step) -> Note:
        state = step.state
        trick, number = state.tricks[-1], len(state.tricks)
        if number > step.tricks_settled:
            return Note("doubt", "", self.say("trick-open", number=number))
        if trick.side is None:
            return Note("faint", "", self.say("trick-nobody", number=number))
        name = state.name(trick.top[0]) if is_top_certain(line, state, trick) else state.label(trick.side)
        return Note("faint", "", self.say("trick-taken", number=number, name=name))

    def _outcome(self, line: Line) -> list[Note]:
        ruled, notes = line.ruled, []
        for award in ruled.awards:
            bet = verdict_wording.award_label(award, self.rules)
            label = say("verdict.award", side=self.labels[award.side], points=f"{award.points:+}", bet=bet)
            notes.append(Note("good" if award.points > 0 else "faint", self.text(label), self.text(award.message)))
        notes += [Note("faint", "", self.text(note.message)) for note in ruled.notes]
        if ruled.waiting:
            notes.append(Note("faint", "", self.say("stops", names=list(ruled.waiting))))
        if (winner := self.replay.opening._replace(score=ruled.score).winner) is not None:
            notes.append(Note("title", "", self.text(say("verdict.winner", side=self.labels[winner]))))
        if not line.parent and line.hand == len(self.replay) - 1:
            notes += map(self.finding, self.replay.findings_after_the_game())
        return notes

    def summary(self, line: Line) -> str:
        """How a variation comes out."""
        ruled = line.ruled
        changes = [f"{self.labels[side]} {points:+}" for side, points in enumerate(ruled.points) if points]
        flaws = {"is-unreadable": line.is_unreadable, "is-illegal": line.is_illegal}
        parts = [self.say(key) for key, applies in flaws.items() if applies]
        if any(finding.code == Code.UNDETERMINED for finding in ruled.findings):
            parts.append(self.say("is-undetermined"))
        elif ruled.waiting:
            parts.append(self.say("is-unfinished"))
        elif not changes:
            parts.append(self.say("no-points"))
        return self.text(", ".join(parts + changes))

    def variation(self, line: Line) -> str:
        """Its first move and how it comes out."""
        more = " …" if len(line.steps) > 2 else ""
        return f"{self.move(line, line.steps[0])}{more} → {self.summary(line)}"
