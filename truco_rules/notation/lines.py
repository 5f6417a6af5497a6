"""A line of a record, part by part: what each of its words may be, at that place in the record."""

from collections.abc import Container, Iterator
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from truco_rules.notation import values
from truco_rules.notation.awards import grounds_words
from truco_rules.notation.parser import Lexicon, Offer, Token, all_tokens, branches_of, cut, parse, text_between
from truco_rules.notation.values import DASHES
from truco_rules.ruleset.cards import SHORT_CARD
from truco_rules.ruleset.words import words
from truco_rules.text import tidy

MARKS = ("!", "!!", "?", "??", "!?", "?!")
_ANNOTATIONS = ("COMMENT", "OPEN_COMMENT", "REMARK")
_COLONS = f":{DASHES}=>→,."
_DIVIDERS = f"{DASHES},./|>→•…"
_EMPHASIS = "*_>"  # as a chat puts round a name
_LONGEST_LABEL = 24  # pieces
_VALUES = ("VALUE", "A_RULESET", "A_LINEUP", "A_MATCHUP", "A_SCORE", "A_TARGET", "A_LENGTH")
_FREE_TEXTS = ("RAW_TEXT", "CARDS", "SPEECH", "SENTENCE", "TITLE", "PROSE")
_TEXTS = (*_VALUES, *_FREE_TEXTS, *_ANNOTATIONS, "POINTS", "TIE", "UNKNOWN", "HAND_KIND")
_NUMBERS = ("NUMBER", "ORDINAL", "GAME_ORDINAL", "NUMBERED_GAME")
_NAMES = ("PLAYER", "NAME", "STRANGER", "SIDE", "LABEL", "TAG_NAME")


class Zone(IntEnum):
    """How far into a match a line stands."""

    TITLES = 0
    HEADER = 1
    DEAL = 2  # in a hand, before anyone has acted
    PLAY = 3


class Part(NamedTuple):
    """A statement or annotation."""

    rule: str  # its rule in the grammar; empty for a divider with nothing before it
    start: int
    end: int  # where the next part starts
    who: str = ""  # its player, or a tag's name
    text: str = ""
    number: int | None = None  # of a hand or a trick
    mark: str = ""
    label: str = ""  # for a header, the words before its value
    terminals: frozenset[str] = frozenset()
    is_last: bool = True


@cache
def _keywords() -> Lexicon:
    lexicon = Lexicon()
    for section, names in (
        ("headers", ("ruleset", "players", "sides", "score", "target", "suits")),
        ("header-words", ("ruleset-word", "players-word", "teams", "score-word", "before", "target-word")),
        ("statement-words", ("mano", "is-mano", "dealer", "hand", "turn-up", "turned", "is", "trick", "takes", "void")),
        ("statements", ("hand", "deal", "turn-up", "trick", "award", "void", "result")),
        ("statement-words", ("award", "result-word", "number-sign", "link", "lead", "pause")),
    ):
        for name in names:
            lexicon.add_list(section, name, "_" + name.upper().replace("-", "_"))
    for section, name, terminal in (
        ("statements", "turn-up", "_TURNED"),
        ("statement-words", "turn-up", "_TURNED"),
        ("statement-words", "deducts", "DEDUCTS"),
        ("tie", "tie", "TIE"),
        ("statement-words", "tie", "TIE"),
        ("actions", "unknown", "UNKNOWN"),
        ("everyday-actions", "unknown", "UNKNOWN"),
        ("small-words", "and", "_AND"),
        ("tags", "tag", "_TAG"),
        *(("verbs", verb, "_VERB") for verb in ("says", "shows", "plays", "has", "had")),
    ):
        lexicon.add_list(section, name, terminal)
    lexicon.add_section("hand-kinds", "HAND_KIND")
    lexicon.add_section("ordinals", "ORDINAL", int)
    lexicon.add_section("side-words", "SIDE")
    return lexicon


@cache
def _series_keywords() -> Lexicon:
    lexicon = Lexicon()
    for name in dict.fromkeys(words("series-headers").values()):
        lexicon.add_list("series-headers", name, "_" + name.upper().replace("-", "_"))
    lexicon.add_list("series-words", "rematch", "NUMBERED_GAME", 2)
    lexicon.add_section("game-ordinals", "GAME_ORDINAL", int)
    return lexicon


def has_keyword(text: str) -> bool:
    """Whether the words speak of who was mano, took a trick or the like."""
    pieces, of_fact = cut(text), ("_MANO", "_DEALER", "_TAKES", "TIE", "_TURN_UP", "_VOID", "_RESULT")
    offers = (offer for at in range(len(pieces)) for offer in _keywords().offers(pieces, at) if len(pieces[at].key) > 2)
    return any(offer.terminal in of_fact for offer in offers)


@lru_cache(maxsize=8192)
def parse_part(line: str, offset: int, names: tuple[str, ...], zone: Zone) -> Part | None:
    """The part that starts at an offset; None for a `}` that closes nothing."""
    return _Line(line, names, zone).part(offset)


@lru_cache(maxsize=8)  # a line's parts are read one after another
class _Line:
    def __init__(self, text: str, names: tuple[str, ...], zone: Zone) -> None:
        self.text, self.names, self.zone = text, names, zone
        self.pieces, self.players = cut(text), values.names_lexicon(names, "PLAYER")
        self.places = {piece.start: at for at, piece in enumerate(self.pieces)}
        self._openings: dict[tuple[str, int], bool] = {}
        self._run_ends: dict[int, int] = {}  # so that a long row of dividers is walked once

    def part(self, offset: int) -> Part | None:
        pieces, at = self.pieces, self.places.get(offset, 0)
        if not pieces:
            return Part("", 0, len(self.text))
        if not (parsed := parse("part", self._offers, at)):
            return None
        tree, end = parsed
        span = (pieces[at].start, pieces[end].start if end < len(pieces) else len(self.text))
        if not (branches := branches_of(tree)):
            return Part("", *span, is_last=end == len(pieces))
        tokens = all_tokens(branches[0])
        named = [token for token in tokens if token.type in _NAMES]
        said = next((token for token in tokens if token.type in _TEXTS), None)
        number = next((token.value for token in tokens if token.type in _NUMBERS), None)
        grounds = "".join(f" {self._between(token.start, token.end)}" for token in tokens if token.type == "GROUNDS")
        # What a chat puts first is no part of a header's label.
        at = max((child.end for child in tree.children if isinstance(child, Token)), default=at)
        text = "" if said is None else self._between(said.start, said.end) + grounds.replace(" ,", ",", 1)
        return Part(
            str(branches[0].data),
            *span,
            tidy(self._between(named[0].start, named[-1].end)) if named else "",
            text.lstrip(f"{_EMPHASIS} ") or text if said and said.type in ("CARDS", "SENTENCE") else text,
            number,
            next((self._between(token.start, token.end) for token in tokens if token.type == "MARK"), ""),
            tidy(self._between(at, said.start)) if said is not None and said.type in _VALUES else "",
            frozenset(token.type for token in tokens),
            end == len(pieces),
        )

    def _between(self, start: int, end: int) -> str:
        return text_between(self.text, self.pieces, start, end)

    def _sign(self, at: int) -> str:
        """The sign at this place, or a space."""
        return self.pieces[at].text if 0 <= at < len(self.pieces) and self.pieces[at].kind == "SIGN" else " "

    def _means(self, at: int, terminal: str) -> int:
        """Where a keyword of this kind ends, or 0."""
        return next((offer.end for offer in _keywords().offers(self.pieces, at) if offer.terminal == terminal), 0)

    # What each place may be

    def _words(self, at: int) -> Iterator[Offer]:
        """Names, keywords and punctuation: all that it takes to see how a statement opens."""
        if at < len(self.pieces):
            piece = self.pieces[at]
            if self.zone > Zone.TITLES:
                yield from (self._exact_names(at) or self.players.offers(self.pieces, at, ","))[:1]
            for offer in _keywords().offers(self.pieces, at):
                if self._allows(offer):
                    yield offer
            yield from _series_keywords().offers(self.pieces, at, ",")
            if piece.kind == "NUMBER" and len(piece.text) <= 6:
                yield Offer("NUMBER", at + 1, int(piece.text))
            if (end := self._after_colon(at)) > at:
                yield Offer("_COLON", end)
                yield Offer("_LINK", end)
            if piece.text in "'’" and [after.key for after in self.pieces[at + 1 : at + 2]] == ["s"]:
                yield Offer(None, at + 2)
            if piece.text in "&/+":
                yield Offer("_AND", at + 1)

    def _exact_names(self, at: int) -> list[Offer]:
        """A name that ends in a sign, as `Zé'` does, keeps it."""
        signed = [name for name in self.names if not name[-1].isalnum()]
        ends = range(min(at + _LONGEST_LABEL, len(self.pieces)), at, -1) if signed else ()
        return [Offer("PLAYER", end) for end in ends if self._between(at, end) in signed]

    def _allows(self, offer: Offer) -> bool:
        if offer.terminal == "_TURNED":
            # Once play has begun, `muestra 7o 6o` is someone showing.
            return self.zone < Zone.PLAY
        if offer.terminal == "_SCORE_WORD":
            return not self._numbers_a_game(offer.end - 1)
        if offer.terminal == "_TARGET_WORD" and offer.end < len(self.pieces):
            # `a 15` is a target, and `A1` a name.
            after = self.pieces[offer.end]
            return after.kind != "NUMBER" or after.start > self.pieces[offer.end - 1].end
        if offer.terminal == "SIDE" and self.zone == Zone.HEADER:
            # `nosotros: 14` is part of a score.
            return bool(self.names) and not all(piece.kind in ("SIGN", "NUMBER") for piece in self.pieces[offer.end :])
        return self.zone > Zone.TITLES or offer.terminal not in ("SIDE", "TIE", "ORDINAL", "_TRICK", "_TAKES", "_LEAD")

    def _offers(self, at: int, expected: Container[str]) -> Iterator[Offer]:
        piece = self.pieces[at] if at < len(self.pieces) else None
        starts = piece is not None and "PROSE" in expected
        if piece and piece.kind in (*_ANNOTATIONS, "STAMP"):
            yield Offer(piece.kind, at + 1)
        if starts and self.zone >= Zone.DEAL and self._sign(at) in "()":
            yield Offer("_OPEN" if self._sign(at) == "(" else "_CLOSE", at + 1)
        if "SENDER" in expected and (colon := self._colon_after_label(at)):
            yield Offer("SENDER", colon + 1)
        if starts and self.zone == Zone.HEADER and not self._numbers_a_game(at):
            yield from self._numbered_tag(at)
            # `Ana 12, Beto 13` is the score, and no pair of counts.
            yield from (offer for offer in self._values(at, ("A_SCORE",)) if offer.terminal == "A_SCORE")
        yield from self._words(at)
        if piece and piece.kind == "MARK":
            yield Offer("MARK", at + 1)
        if "POINTS" in expected:
            ends = (end for end in range(min(at + 3, len(self.pieces)), at, -1) if self._sign(end - 1) != "(")
            yield from (Offer("POINTS", e) for e in ends if values.read_amount("adjustment", self._between(at, e)))
        if "GROUNDS" in expected and (end := self._grounds_end(at)):
            yield Offer("GROUNDS", end)
        if "RAW_TEXT" in expected and (end := self._tag_end(at)) > at:
            yield Offer("RAW_TEXT", end)
        if "_END" in expected and (after := self._after_end(at)) is not None and not (starts and after == at):
            yield Offer("_END", after)
        if "_HEADING" in expected and self.zone > Zone.TITLES:
            end = self._after_colon(at)
            if self._is_boundary(end) or self._opens("opening", end):
                yield Offer("_HEADING", end)
        if piece:
            yield from self._bullets(at) if "_BULLET" in expected else ()
            yield from self._values(at, expected)
            yield from self._free_text(at, expected)

    def _numbers_a_game(self, at: int) -> bool:
        """`chico 2:`, even if a player is called Chico."""
        is_labelled = self._sign(at + 2) == ":" and self.pieces[at + 1].kind == "NUMBER"
        return is_labelled and words("series-headers").get(self.pieces[at].key) == "game"

    def _numbered_tag(self, at: int) -> Iterator[Offer]:
        """`mesa 4`"""
        end = self._means(at, "_TAG")
        if end and not self._is_boundary(end) and self.pieces[end].kind == "NUMBER":
            rest = self.pieces[end : self._tag_end(end)]
            if all(p.kind != "WORD" for p in rest) and not (self._means(at, "_SCORE_WORD") and len(rest) > 1):
                yield Offer("TAG_NAME", end)

    def _bullets(self, at: int) -> Iterator[Offer]:
        end = at + (self.pieces[at].kind == "NUMBER" and len(self.pieces[at].text) <= 3)
        while self._sign(end) not in " ;{}" and (self._sign(end) != "(" or self.zone < Zone.DEAL):
            end += 1
        first, *following = self.pieces[at : at + 2]
        if self.zone < Zone.DEAL and end == at + 1 and first.kind == "NUMBER" and following:
            end -= first.end == following[0].start  # `1ra fecha:` is a tag's whole name
        is_score = self.zone < Zone.DEAL and values.is_score(self._between(at, self._value_end(at)), self.names)
        if end > at and not (is_score and self.pieces[at].kind == "NUMBER" and self._sign(at + 1) not in ".)"):
            yield Offer("_BULLET", end)

    def _values(self, at: int, expected: Container[str]) -> Iterator[Offer]:
        unlabelled = "_RULESET" in expected
        if not any(terminal in expected for terminal in _VALUES):
            return
        if (unlabelled and self.zone >= Zone.DEAL) or (end := self._value_end(at)) == at:
            return
        text = self._between(at, end)
        wants_lineup = "A_LINEUP" in expected or "A_MATCHUP" in expected
        lineup = values.read_lineup(text.rstrip(",. ")) if wants_lineup else None
        names = lineup.names if lineup and all(name[0].isalpha() and ":" not in name for name in lineup.names) else ()
        if "A_RULESET" in expected or "_RULESET" in expected:
            # `argentino a 15` goes on to the target.
            before_target = [p for p in range(at + 1, min(end, at + 8)) if self._means(p, "_TARGET_WORD")]
            for stop in (end, *before_target):
                if values.builtin_called(self._between(at, stop)):
                    yield Offer("A_RULESET", stop)
        if names and lineup:
            yield from [Offer("A_LINEUP", end)] if len(names) > 1 else []
            yield from [Offer("A_MATCHUP", end)] if "versus" in lineup.joints and len(text.split()) < 20 else []
        if "A_SCORE" in expected and (self.zone > Zone.TITLES or not unlabelled) and values.is_score(text, self.names):
            yield Offer("A_SCORE", end)
        if "A_TARGET" in expected and values.read_amount("goal", text) is not None:
            yield Offer("A_TARGET", end)
        if "A_LENGTH" in expected and values.read_amount("length", text) is not None:
            yield Offer("A_LENGTH", end)
        yield Offer("VALUE", end)

    def _free_text(self, at: int, expected: Container[str]) -> Iterator[Offer]:
        in_hand = self.zone >= Zone.DEAL
        for terminal in ("CARDS", "SPEECH", "SENTENCE"):
            if terminal in expected and (end := self._speech_end(at, terminal == "SENTENCE")) > at:
                if terminal != "CARDS" and end > at + 1 and self._is_mark(at, end - 1):
                    end -= 1
                labelled = any(piece.text == ":" for piece in self.pieces[at:end])
                if terminal == "SPEECH" or not labelled or self._means(at, "_VERB"):
                    yield Offer(terminal, end)
        if colon := self._colon_after_label(at):
            yield Offer("NAME", colon)
            if in_hand or not any(self._bullets(at)):
                yield Offer("STRANGER" if in_hand else "LABEL", colon)
        is_player = self.zone > Zone.TITLES and self.players.offers(self.pieces, at, ",")
        if self._sign(at - 1) == ":" and not is_player and (end := self._speech_end(at, False)) > at:
            yield Offer("NAME", end)
            yield from [Offer("STRANGER", end)] if in_hand else []
        if "PROSE" in expected:
            if self.zone == Zone.TITLES:
                yield Offer("TITLE", len(self.pieces))
            elif (end := next(p for p in range(at, len(self.pieces) + 1) if self._is_boundary(p))) > at:
                yield Offer("PROSE", end)

    def _is_mark(self, start: int, at: int) -> bool:
        """`truco!` is a shout; `truco !` and `3e!` are marked."""
        piece, before = self.pieces[at], self.pieces[at - 1]
        if piece.text not in MARKS or before.end < piece.start:
            return piece.text in MARKS and before.kind != "MARK"
        last = "".join(p.key for p in self.pieces[max(start, at - 2) : at])
        is_suit = before.key in words("spanish-suits") or before.key in words("french-suits")
        is_card = is_suit or any(map(SHORT_CARD.fullmatch, (last, before.key)))
        return not any(p.text in "¡¿" for p in self.pieces[start:at]) and ("?" in piece.text or is_card)

    # Where things end

    def _is_boundary(self, at: int) -> bool:
        """Whether no statement can run past this place."""
        if at >= len(self.pieces) or self.pieces[at].kind in _ANNOTATIONS:
            return True
        return self._sign(at) in (";}()" if self.zone >= Zone.DEAL else ";}")

    def _after_colon(self, at: int) -> int:
        """A dash or an arrow does for a colon, but not the minus of `-2`."""
        end = at
        while self._sign(end) in "*_":
            end += 1
        if self._sign(end) not in _COLONS:
            return at
        if self._sign(end) in DASHES and 0 < end < len(self.pieces) - 1 and self.pieces[end + 1].kind == "NUMBER":
            before, dash, number = self.pieces[end - 1 : end + 2]
            if before.end < dash.start and dash.end == number.start:
                return at
        end += 1
        while self._sign(end) in _EMPHASIS:
            end += 1
        return end

    def _colon_after_label(self, at: int) -> int:
        for end in range(at, at + _LONGEST_LABEL):
            if self._is_boundary(end) or self._sign(end) in "()":
                break
            if self._sign(end) == ":":
                return end if end > at else 0
        return 0

    def _after_dividers(self, at: int) -> int:
        end, passed = at, []
        while end not in self._run_ends:
            passed.append(end)
            if self._sign(end) in _DIVIDERS or (self.zone < Zone.DEAL and self._sign(end) in "()"):
                end += 1
            elif (pause := self._means(end, "_PAUSE")) and not self.players.offers(self.pieces, end, ","):
                end = pause
            else:
                self._run_ends[end] = end
        self._run_ends |= dict.fromkeys(passed, self._run_ends[end])
        return self._run_ends[at]

    def _opens(self, rule: str, at: int) -> bool:
        """Whether a statement, or with `header_opening` a header, starts here."""

        def offers(place: int, expected: Container[str]) -> Iterator[Offer]:
            yield from self._words(place)
            if self._is_boundary(place) or self._sign(place) in _DIVIDERS:
                yield Offer("_END", place)
            elif place > at and not self._means(place, "_PAUSE"):
                yield Offer("_ANY_WORD", place + 1)

        if (rule, at) not in self._openings:
            # A small word may come first: `y la segunda es parda`.
            starts = (at, self._means(at, "_LEAD")) if rule == "opening" and self._means(at, "_LEAD") else (at,)
            self._openings[rule, at] = any(parse(rule, offers, start) for start in starts)
        return self._openings[rule, at]

    def _is_labelled(self, at: int) -> bool:
        """Whether a name or keyword with a real colon starts here."""
        has_colon = any(self._sign(offer.end) == ":" and offer.terminal != "_COLON" for offer in self._words(at))
        return has_colon and self._opens("opening", at)

    def _ends_here(self, at: int, values_only: bool) -> bool:
        """Whether there is a divider here, and then a new statement or nothing."""
        if (after := self._after_dividers(at)) == at:
            return False
        if self._sign(at) in f"{DASHES}/" and values_only and not values.stands_apart(self.pieces, at):
            return False
        last = self.pieces[max(at, after - _LONGEST_LABEL) : after]
        if self._is_boundary(after):
            return not values_only and all(piece.kind == "SIGN" for piece in last)
        is_spaced = self.pieces[after - 1].end < self.pieces[after].start
        stop = is_spaced and any(piece.text == "." for piece in last)
        if (stop or self.zone < Zone.DEAL) and self._opens("header_opening", after):
            return True
        return (stop or not values_only) and self._opens("opening", after)

    def _is_suit_letter(self, at: int) -> bool:
        """The `e` of `3e` is no `and`. Nor is that of `3 e`, if something else divides it from the next statement."""
        rank, letter, *following = self.pieces[at - 1 : at + 2]
        if letter.kind != "WORD" or len(letter.text) > 1 or not (rank.kind == "NUMBER" or len(rank.key) == 1):
            return False
        is_joined = following and len(following[0].key) == 1 and self._means(at + 1, "_PAUSE")
        return rank.end == letter.start or self._sign(at + 1) in _DIVIDERS or bool(is_joined)

    def _speech_end(self, at: int, in_sentence: bool) -> int:
        end = at
        while not self._is_boundary(end):
            if (
                end > at
                and not self._is_suit_letter(end)
                and (
                    self._ends_here(end, False)
                    or self._is_labelled(end)
                    or (in_sentence and self.players.offers(self.pieces, end, ",") and self._opens("opening", end))
                )
            ):
                break
            end += 1
        return end

    def _value_end(self, at: int) -> int:
        end = at
        while not self._is_boundary(end) and not (end > at and self._ends_here(end, True)):
            end += 1
        return end

    def _grounds_end(self, at: int) -> int:
        """Where an award's article and reason end, with any brackets of their own; 0 if none start here."""
        first = at + (self._sign(at) in f"{DASHES},:(")
        opening = grounds_words().offers(self.pieces, first)
        # Brackets round anything but an article are a remark.
        if not opening or (self._sign(at) == "(" and opening[0].terminal != "_ARTICLE_WORD"):
            return 0
        end, depth = at, 0
        while not self._is_boundary(end) or self._sign(end) == "(" or (depth and self._sign(end) == ")"):
            if end > opening[0].end and self._ends_here(end, True):
                break
            depth += (self._sign(end) == "(") - (self._sign(end) == ")")
            end += 1
        return end

    def _tag_end(self, at: int) -> int:
        """A tag's value is raw text, up to a remark, or a `;` that a header or a hand follows."""
        end = at
        while end < len(self.pieces) and self.pieces[end].kind != "REMARK":
            if self._sign(end) == ";" and self._opens("header_opening", end + 1):
                break
            end += 1
        return end

    def _after_end(self, at: int) -> int | None:
        """Where the next part starts, if a statement may end here."""
        after = self._after_dividers(at)
        only_signs = all(piece.kind == "SIGN" for piece in self.pieces[at:after])
        while not self._is_boundary(after) and self._sign(after) in "*_=~" and only_signs:
            after += 1
        if self._is_boundary(after) and only_signs:
            return after + (self._sign(after) == ";")
        return after if self._opens("opening", after) or self._opens("header_opening", after) else None
