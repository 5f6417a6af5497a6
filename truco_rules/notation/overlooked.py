"""Titles and tags that hold something which could change a ruling."""

from collections.abc import Iterator

from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.errors import Problem
from truco_rules.messages import Message, say
from truco_rules.notation.card_words import PhraseError
from truco_rules.notation.line_shapes import read_part
from truco_rules.notation.lines import Zone
from truco_rules.notation.parser import cut, text_between
from truco_rules.notation.phrases import Vocabulary
from truco_rules.notation.record import Record, Statement, StatementKind
from truco_rules.notation.values import builtin_called, is_score, names_lexicon, possible_names, read_amount, read_tally
from truco_rules.ruleset.words import keyword, plain, spellings, words
from truco_rules.text import one_slip_apart, shorten

_LONGEST_TEXT = 200  # pieces
_LEAST_TARGET, _GREATEST_TARGET = 5, 100


def overlooked_facts(record: Record, scoreboard: Scoreboard, vocabulary: Vocabulary) -> Iterator[Problem]:
    audit = _Audit(record, scoreboard, vocabulary)
    for statement in record.header:
        if statement.kind in (StatementKind.TAG, StatementKind.TITLE) and (message := audit.objection(statement)):
            yield statement.problem(message)


def _guarded_headers() -> list[str]:
    """Short words, such as `WO`, are one slip from too many others."""
    later = (word for word, name in words("series-headers").items() if name not in ("game", "decider"))
    return [*words("headers"), *(word for word in later if len(word) > 6)]


class _Audit:
    def __init__(self, record: Record, scoreboard: Scoreboard, vocabulary: Vocabulary) -> None:
        self.record, self.scoreboard, self.vocabulary = record, scoreboard, vocabulary
        self.names = possible_names(", ".join(scoreboard.seating.names))
        self.players = names_lexicon(self.names, "PLAYER")

    def objection(self, statement: Statement) -> Message | None:
        label, text, language = plain(statement.who), statement.text, self.record.language
        if label in words("tags") or words("hand-kinds").get(label) == "duels":
            return None
        shown = shorten(f"{statement.who}: {text}" if label else text)
        if near := next((header for header in _guarded_headers() if label and one_slip_apart(label, header)), None):
            return say("record.near-header", name=shorten(statement.who), near=near)
        if label in words("rule-tags") or self._names_other_rules(statement):
            return say("record.rule-in-tag", text=shown, ruleset=keyword("headers", "ruleset", language))
        misnamed = words("header-words").get(label, "")
        if self._holds_score(statement) and (misnamed or not self.record.setting("score")):
            return say("record.score-in-tag", text=shown, score=keyword("headers", "score", language))
        if self._holds_target(statement) and (misnamed or not self.record.setting("target")):
            name = "target" if self.scoreboard.target else "score"
            return say(f"record.{name}-in-tag", text=shown, **{name: keyword("headers", name, language)})
        if label and any(offer.end == len(cut(text)) for offer in self.players.offers(cut(text), 0)):
            return say("record.player-in-tag", text=shown, name=text)
        if self._holds_play(statement):
            return say("record.play-in-tag", text=shown, hand=keyword("statements", "hand", language))
        return None

    def _names_other_rules(self, statement: Statement) -> bool:
        """`con flor`, or `variante: mineiro` beside another built-in ruleset."""
        named = builtin_called(statement.text) if statement.kind == StatementKind.TAG else None
        own = self.record.setting("ruleset")
        if named and own and builtin_called(own.text):
            return named != builtin_called(own.text)
        return statement.kind == StatementKind.TITLE and plain(statement.text) in words("rule-tags")

    def _stretches(self, text: str, longest: int) -> Iterator[str]:
        """Each run of a few pieces that starts with a word and stands clear of other figures, as a date's do not."""
        pieces = cut(text)[:_LONGEST_TEXT]
        for start in range(len(pieces)):
            for end in range(start + 1, min(len(pieces), start + longest) + 1):
                before, after = pieces[max(0, start - 2) : start], pieces[end : end + 2]
                joined = any(
                    len(run) == 2
                    and {p.kind for p in run} == {"NUMBER", "SIGN"}
                    and run[0].end == run[1].start
                    and "," not in (run[0].text, run[1].text)
                    for run in (before, after)
                )
                if not joined:
                    yield text_between(text, pieces, start, end)

    def _holds_score(self, statement: Statement) -> bool:
        target = self.scoreboard.target
        if plain(statement.who) in words("side-words") and read_tally(statement.text):
            return True
        for text in [statement.text] + list(self._stretches(statement.text, 5)):
            tally = read_tally(text, self.names) if any(c.isdigit() for c in text) else None
            if tally and is_score(text, self.names) and not set(text) & set("/:"):
                numbers = [number for number, _ in tally.points]
                has_divider = len(cut(text)) > 2 and "," not in text
                divided = text == statement.text or tally.owners or tally.level or has_divider
                in_reach = not target or (min(numbers) <= target and max(numbers) <= target * 2)
                if divided and in_reach and len(numbers) in (1, len(self.scoreboard.score)):
                    return True
        return False

    def _holds_target(self, statement: Statement) -> bool:
        scoreboard, chips = self.scoreboard, self.scoreboard.rules.chips
        amounts = [read_amount("goal", statement.text)] if statement.kind == StatementKind.TAG else []
        openers = set(map(plain, spellings("header-words", "target-word")))
        for text in self._stretches(statement.text, 2) if not chips else ():
            first, _, last = plain(text).partition(" ")
            if (first in openers or words("score").get(last) == "unit") and not self._holds_score(statement):
                amounts.append(read_amount("goal", text))
        found = set(filter(None, amounts))
        if chips:
            return any(amount >= _LEAST_TARGET for amount in found - {chips.stack, chips.ante})
        least = max(_LEAST_TARGET, *scoreboard.score)
        return any(least <= amount <= _GREATEST_TARGET for amount in found - {scoreboard.target})

    def _holds_play(self, statement: Statement) -> bool:
        text = f"{statement.who}: {statement.text}" if statement.kind == StatementKind.TAG else statement.text
        part = read_part(text, 0, self.names, Zone.DEAL)
        if part and part.rule in ("mano", "dealer", "trick", "deal") and "STRANGER" not in part.terminals:
            return True
        if statement.kind == StatementKind.TAG and self._is_action(statement.text):
            return True
        pieces = cut(text)[:_LONGEST_TEXT]
        for at in range(len(pieces)):
            for offer in self.players.offers(pieces, at, ","):
                is_label = at == 0 and plain(statement.who) == plain(text_between(text, pieces, 0, offer.end))
                if is_label and statement.kind == StatementKind.TAG:
                    return True
                ends = range(offer.end + 1, min(len(pieces), offer.end + 6) + 1)
                if any(self._is_action(text_between(text, pieces, offer.end, end)) for end in ends):
                    return True
        return False

    def _is_action(self, text: str) -> bool:
        """A bare number or a vague word is too little to go by."""
        if len(text) < 2 or text.strip(":,.- ").isdigit():
            return False
        try:
            phrase = self.vocabulary.deeds(text)[0].action
        except PhraseError:
            return False
        return not phrase.cards or min(phrase.cards) < 64
