"""One match's record, put together from the parts of its lines."""

from dataclasses import replace
from itertools import takewhile

from truco_rules import limits
from truco_rules.errors import TrucoError
from truco_rules.messages import LANGUAGES, Message, say
from truco_rules.notation.advice import explain_prose
from truco_rules.notation.lines import Part, Zone
from truco_rules.notation.parser import cut, key_of
from truco_rules.notation.record import ANNOTATIONS, HandRecord, Record, Statement, StatementKind
from truco_rules.notation.values import names_lexicon, possible_names, read_lineup
from truco_rules.ruleset.words import keyword, plain, spellings, words
from truco_rules.text import nearest, tidy

_HEADERS = ("ruleset", "players", "teams", "sides", "score", "target", "suits")
_SERIES_HEADERS = ("best_of", "game", "decider", "walkover", "on_time")
# These rules of the grammar are named after the statements that they make.
_BEFORE_PLAY = ("mano", "dealer", "deal", "turn_up")
_AFTER_PLAY = ("award", "void", "result")
_KINDS = {rule: StatementKind[rule.upper()] for rule in (*_BEFORE_PLAY, *_AFTER_PLAY)}
_ANNOTATIONS = ("comment", "remark", "variation_start", "variation_end", "unclosed_comment")


class TooMuchError(TrucoError):
    """A limit is passed. Nothing after it is read."""


def check_limit(amount: int, limit: int, message_key: str) -> None:
    if amount > limit:
        raise TooMuchError(say(message_key, limit=limit))


class RecordBuilder:
    def __init__(self, file: str, line: int, titles: list[Statement]) -> None:
        self.record = Record(titles, [], [], file, line)
        self.zone = Zone.TITLES
        self.names: tuple[str, ...] = ()  # all that the players may be called
        self.statements = self.record.header  # where the next one goes
        self.last: Statement | None = None  # the one that a comment on its line belongs to
        self.early: list[Statement] = []  # of the first hand, written in the header
        self.open: list[tuple[Statement, list[Statement]]] = []  # each open variation, and the list it is in
        # A header that is not under its usual name gives way to one that is, and is then a tag or title after all.
        self.unsure: dict[int, list[Statement]] = {}
        self.implied_hand = False
        self.count = self.hand_began = self.characters = self.annotations = 0

    def measure(self, line: str) -> None:
        self.record.length += len(line) + 1
        self.characters += len(line) + 9
        check_limit(self.characters, limits.CHARACTERS_PER_MATCH, "record.match-too-large")

    def ends_before(self, part: Part) -> bool:
        if part.rule not in ("ruleset", "players", "teams") or not part.label:
            return False
        if self.record.hands:
            return not (self.implied_hand and len(self.record.hands) == 1 and not self.record.setting(part.rule))
        first = self.record.setting("ruleset")
        is_complete = bool(first and id(first) not in self.unsure and self.names)
        return part.rule == "ruleset" and is_complete and _is_usual(part)

    def starts_next_game(self, part: Part) -> bool:
        """`chico 2: 10-30`, after the hands of the first."""
        if part.rule not in ("game", "decider") or not self.record.hands or self.open or self.record.setting("decider"):
            return False
        numbers = [s.number or 1 for s in self.record.header if (s.kind, s.who) == (StatementKind.HEADER, "game")]
        return part.rule == "decider" or (part.number or 1) > max(numbers, default=1)

    def next_game(self, line: int) -> "RecordBuilder":
        """The same people, under the same rules and tags."""
        kept = [
            replace(s, comments=(), remark="")
            for s in self.record.header
            if (s.kind == StatementKind.TAG and not words("hand-kinds").get(plain(s.who)))
            or (s.kind == StatementKind.HEADER and s.who in (*_HEADERS, "best-of") and s.who != "score")
        ]
        following = RecordBuilder(self.record.file, line, kept)
        following.zone, following.names, following.record.language = Zone.HEADER, self.names, self.record.language
        return following

    def take_trailing_titles(self) -> list[Statement]:
        """Remarks and titles at the end of a match belong to the header that follows.

        So does a tag, if this match has the same one above its own ruleset.
        """
        above = list(takewhile(lambda s: (s.kind, s.who) != (StatementKind.HEADER, "ruleset"), self.record.header))
        leading = [s for s in above if s.kind == StatementKind.TAG or s.who == "best-of"]
        titles: list[Statement] = []
        while self.statements and not self.open:
            last = self.statements[-1]
            if last.kind == StatementKind.UNREADABLE and self._could_be_title(last):
                self.record.problems = [problem for problem in self.record.problems if problem.line != last.line]
                last.kind = StatementKind.TITLE
            elif last.kind != StatementKind.REMARK and not any(
                (s.kind, s.who) == (last.kind, last.who) and s is not last for s in leading
            ):
                break
            titles.insert(0, self.statements.pop())
        return titles

    def _could_be_title(self, statement: Statement) -> bool:
        pieces, lineup = cut(statement.text), read_lineup(statement.text)
        players = names_lexicon(self.names, "PLAYER")
        if any(players.offers(pieces, at) for at in range(len(pieces))) and not (lineup and "versus" in lineup.joints):
            return False
        first_words = [word.split()[0] for section in ("statements", "actions") for word in words(section)]
        return (
            len(statement.text.split()) > 1
            and statement.text == tidy(statement.source)
            and not any(sign in statement.text for sign in ":{}")
            and not nearest(pieces[0].text, [*first_words, *self.names], cutoff=0.75)
        )

    def finish(self) -> Record:
        if self.early:
            self._imply_hand(self.early[0])
        self._close_variations()
        return self.record

    def add(self, part: Part, line: str, number: int) -> None:
        rule = part.rule
        row, column, source = _locate(line, number, part.start) if "\n" in line else (number, part.start + 1, line)
        statement = Statement(StatementKind.ACTION, part.who, part.text, row, column, source, part.mark)
        if rule == "action":
            self._play(statement)
        elif rule in _ANNOTATIONS:
            self._annotate(rule, statement)
        elif rule in _BEFORE_PLAY:
            statement.kind = _KINDS[rule]
            if rule in ("mano", "dealer"):
                statement.who, statement.text = "", part.who
            self._append(statement, self.statements if self.record.hands else self.early)
        elif rule in _AFTER_PLAY and self.record.hands:
            statement.kind = _KINDS[rule]
            statement.text = "-" * ("DEDUCTS" in part.terminals) + part.text
            self._append(statement)
        elif rule == "hand" and "ORDINAL" in part.terminals and self._may_be_a_trick():
            hand, trick = (keyword("statements", name, self.record.language) for name in ("hand", "trick"))
            self._refuse(statement, say("record.hand-or-trick", hand=hand, trick=trick, number=part.number))
            self._hand(replace(statement, kind=StatementKind.HAND))
        elif rule == "hand":
            statement.kind, statement.number = StatementKind.HAND, part.number
            self._hand(statement)
        elif rule in ("trick", "trick_heading"):
            self._trick(part, statement)
        elif rule in _HEADERS:
            self._header(part, statement)
        elif rule in _SERIES_HEADERS:
            self._series_header(part, statement)
        elif rule == "tag":
            self._append(replace(statement, kind=StatementKind.TAG))
            self._pair_up_teams()
        elif rule:
            statement.who, statement.text = "", tidy(line[part.start : part.end]).rstrip("; ")
            if rule == "title":
                self._append(replace(statement, kind=StatementKind.TITLE))
            else:
                self._refuse(statement, self._why_not(rule, statement.text))

    def _why_not(self, rule: str, text: str) -> Message:
        if rule == "prose":
            return explain_prose(text, self.names, self.record.language, bool(self.record.hands))
        return say("record.needs-hand-line", hand=keyword("statements", "hand", self.record.language))

    def _append(self, statement: Statement, statements: list[Statement] | None = None) -> None:
        (self.statements if statements is None else statements).append(statement)
        self.last = statement
        self.count += 1
        check_limit(self.count - self.hand_began, limits.STATEMENTS_PER_HAND, "record.hand-too-long")
        check_limit(self.count, limits.STATEMENTS_PER_MATCH, "record.match-too-long")

    def _refuse(self, statement: Statement, message: Message, always: bool = False) -> None:
        statement.kind = StatementKind.UNREADABLE
        self._append(statement)
        # What a variation holds never changes the verdict; the replay flags it instead.
        if always or not self.open:
            self.record.problems.append(statement.problem(message))
        if len(self.record.problems) > limits.FINDINGS_PER_MATCH * 2:
            raise TooMuchError(say("record.too-many-findings", limit=limits.FINDINGS_PER_MATCH))

    def refuse_brace(self, line: str, number: int, offset: int) -> None:
        row, column, source = _locate(line, number, offset)
        self._refuse(Statement(StatementKind.UNREADABLE, "", "}", row, column, source), say("record.stray-brace"), True)

    # The header

    def _header(self, part: Part, statement: Statement) -> None:
        record, name = self.record, part.rule
        typed = tidy(f"{part.label} {part.text}")
        record.language = record.language or _language_of(part.label)
        if record.hands and (self.zone == Zone.PLAY or len(record.hands) > 1):
            if name == "score" and self.zone == Zone.PLAY and record.setting("score"):
                self._append(replace(statement, kind=StatementKind.RESULT))
            else:
                result = keyword("statements", "result", record.language)
                self._refuse(replace(statement, text=typed), say("record.header-in-hand", result=result))
            return
        header = replace(statement, kind=StatementKind.HEADER, who=name)
        if not _is_usual(part) and part.label.endswith(":"):
            self.unsure[id(header)] = [replace(statement, kind=StatementKind.TAG, who=part.label.rstrip(": "))]
        elif not _is_usual(part) and self.zone == Zone.TITLES:
            self.unsure[id(header)] = [replace(statement, kind=StatementKind.TITLE, text=typed)]
        self._append(header, record.header)
        self._update_header(part.label.endswith(":"))

    def _series_header(self, part: Part, statement: Statement) -> None:
        """How a game ended may be said after its hands, but not its score."""
        if self.open or (self.record.hands and part.rule in ("game", "decider")):
            result, typed = keyword("statements", "result", self.record.language), tidy(f"{part.label} {part.text}")
            self._refuse(replace(statement, text=typed), say("record.header-in-hand", result=result))
            return
        header = replace(statement, kind=StatementKind.HEADER, who=part.rule.replace("_", "-"), number=part.number)
        self._append(header, self.record.header)
        self._update_header(part.label.endswith(":"))

    def _pair_up_teams(self) -> None:
        """`Los Pumas: Ana y Caro`, and below it `Las Primas: Beto y Dani`."""
        tags = self.record.header[-2:]
        unknown = [tag for tag in tags if tag.kind == StatementKind.TAG and plain(tag.who) not in words("tags")]
        lineups = [read_lineup(tag.text) for tag in unknown]
        teams = [team.names for team in lineups if team and team.is_list and all(n[0].isalpha() for n in team.names)]
        if len(teams) == 2 and 1 < len(teams[0]) == len(teams[1]) and not self.record.setting("teams"):
            named = [f"{tag.who} ({' & '.join(team)})" for tag, team in zip(tags, teams, strict=True)]
            us_second = words("side-words").get(plain(tags[0].who)) == "1"
            matchup = " vs ".join(reversed(named) if us_second else named)
            header = replace(tags[0], kind=StatementKind.HEADER, who="teams", text=matchup)
            self.record.header[-2:], self.unsure[id(header)] = [header], tags
            self._update_header(True)

    def _update_header(self, labelled: bool) -> None:
        header = self.record.header
        for statement in [s for s in header if id(s) in self.unsure]:
            instead = self.unsure[id(statement)]
            settings = [s for s in header if s.kind == StatementKind.HEADER and s is not statement]
            rivals = [other for other in settings if _displaces(other, statement)]
            if any(id(rival) not in self.unsure or instead[0].kind == StatementKind.TITLE for rival in rivals):
                instead[0].comments, instead[0].remark = statement.comments, statement.remark
                at = next(at for at, other in enumerate(header) if other is statement)
                header[at : at + 1] = self.unsure.pop(id(statement))
        lineups = [s.text for s in header if s.kind == StatementKind.HEADER and s.who in ("players", "teams")]
        self.names = tuple(name for text in lineups for name in possible_names(text))
        if self.zone == Zone.TITLES and (labelled or (self.names and self.record.setting("ruleset"))):
            self.zone = Zone.HEADER

    # Hands

    def _hand(self, opening: Statement) -> None:
        self._close_variations()
        hands = self.record.hands
        just_opened = self.zone == Zone.DEAL and not any(s.kind in _AFTER_PLAY for s in self.statements)
        if just_opened and opening.text and opening.number is None and not hands[-1].opening.text:
            hands[-1].opening.text = opening.text  # `mão`, and then `mão de onze`
            return
        if self.implied_hand and len(hands) == 1 and self._was_no_hand(opening):
            message = say("record.play-in-header", hand=keyword("statements", "hand", self.record.language))
            self.record.problems.append(hands[0].opening.problem(message))
        check_limit(len(hands) + 1, limits.HANDS_PER_MATCH, "record.too-many-hands")
        hands.append(HandRecord(opening, self.early))
        self.statements, self.early, self.hand_began = hands[-1].statements, [], self.count
        self.zone, self.last = Zone.DEAL, opening

    def _may_be_a_trick(self) -> bool:
        """`segunda mano` is also the second trick, unless the hand has been closed."""
        last = next((s for s in reversed(self.statements) if s.kind not in ANNOTATIONS), None)
        if last is None or self.zone < Zone.PLAY or last.kind in _AFTER_PLAY:
            return False
        return (words("everyday-actions") | words("actions")).get(plain(last.text)) not in ("decline", "fold", "leave")

    def _was_no_hand(self, following: Statement) -> bool:
        """Whether what came before the first `hand` line cannot have been a hand of its own."""
        said = [statement.text for statement in self.statements if statement.kind == StatementKind.ACTION]
        return following.number == 1 or (
            bool(said) and all(text.split()[0].isdigit() and len(cut(text)) == 1 for text in said)
        )

    def _imply_hand(self, first: Statement) -> None:
        self._hand(Statement(StatementKind.HAND, "", "", first.line, first.column, first.source))
        self.implied_hand = True

    def _play(self, statement: Statement) -> None:
        if not self.record.hands:
            self._imply_hand(statement)
        self.zone = Zone.PLAY
        self._append(statement)

    def _trick(self, part: Part, statement: Statement) -> None:
        statement = replace(statement, kind=StatementKind.TRICK, who="", text=part.who or part.text, number=part.number)
        if part.rule == "trick_heading" and part.number:
            # All that a heading says is that the trick before it is over.
            if part.number > 1:
                self._play(replace(statement, text="unknown", number=part.number - 1))
            return
        before = self.last if self.last and self.last.kind == StatementKind.ACTION else None
        statement.text = statement.text or (before.who if before and part.rule == "trick" else "")
        if statement.text and part.number != 0:
            self._play(statement)
        else:
            text = tidy(statement.source[statement.column - 1 :])
            self._refuse(replace(statement, text=text), self._why_not("prose", text))

    # Annotations

    def _annotate(self, rule: str, statement: Statement) -> None:
        self.annotations += 1
        check_limit(self.annotations, limits.ANNOTATIONS_PER_MATCH, "record.too-many-annotations")
        text = statement.text[1:-1].strip() if rule == "comment" else statement.text.rstrip()
        if rule == "unclosed_comment":
            self._refuse(statement, say("record.unclosed-comment"), True)
        elif rule == "comment" and self.last:
            self.last.comments += (text,)
        elif rule == "remark" and self.last:
            self.last.remark = text
        elif rule in ("comment", "remark"):
            self._append(replace(statement, kind=StatementKind(rule), text=text))
            self.last = None
        else:
            self._bracket(replace(statement, kind=StatementKind.VARIATION), rule == "variation_start")
            self.last = None

    def _bracket(self, statement: Statement, opens: bool) -> None:
        if opens:
            check_limit(len(self.open) + 1, limits.VARIATION_DEPTH, "record.variations-too-deep")
            self._append(statement)
            self.open.append((statement, self.statements))
            self.statements = []
        elif self.open:
            self._close_variation()
        else:
            self.record.problems.append(statement.problem(say("record.stray-bracket")))

    def _close_variation(self) -> None:
        variation, outer = self.open.pop()
        variation.body, self.statements = tuple(self.statements), outer

    def _close_variations(self) -> None:
        if self.open:
            self.record.problems.append(self.open[-1][0].problem(say("record.unclosed-variation")))
        while self.open:
            self._close_variation()


def _is_usual(part: Part) -> bool:
    return words("headers").get(plain(part.label.rstrip(":"))) == part.rule


def _language_of(label: str) -> str:
    key = key_of(label.rstrip(":"))
    for section in ("headers", "header-words"):
        meaning = next((meaning for word, meaning in words(section).items() if key_of(word) == key), "")
        found = [language for language in LANGUAGES if key in map(key_of, spellings(section, meaning, language))]
        if len(found) == 1:
            return found[0]
    return ""


def _displaces(rival: Statement, unsure: Statement) -> bool:
    """A `players` line takes the place of teams, unless those pair off some of its players."""
    if (rival.who, unsure.who) != ("players", "teams"):
        return rival.who == unsure.who
    lineup = read_lineup(unsure.text)
    listed = set(map(key_of, possible_names(rival.text)))
    if not lineup or listed.isdisjoint(map(key_of, lineup.names)):
        return True
    return len(lineup.names) == 2 == len(listed) or lineup.joints == ("versus",)


def _locate(line: str, number: int, offset: int) -> tuple[int, int, str]:
    """The row, column and text of the physical line at an offset."""
    start = line.rfind("\n", 0, offset) + 1
    return number + line.count("\n", 0, offset), offset - start + 1, line[start:].partition("\n")[0]
