"""Everything that can be tapped into a record, legal or not, from the ruleset's data alone.

A move is a line in parts. Text stands for itself; for each of the other parts, the page asks.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from truco_rules import limits
from truco_rules.engine.actions import ANSWERS, Action, ActionKind
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.messages import say
from truco_rules.notation.actions import standard_words
from truco_rules.notation.record import Statement, StatementKind
from truco_rules.notation.writer import write_statement
from truco_rules.ruleset.cards import rank_name, rank_of
from truco_rules.ruleset.counts.points import PointCount
from truco_rules.ruleset.counts.poker import PokerCount
from truco_rules.ruleset.counts.poker_hands import CATEGORIES, high_rank
from truco_rules.ruleset.model import CONDUCT, Call, Ruleset
from truco_rules.ruleset.words import keyword, plain, words

Group = Literal["cards", "calls", "answers", "counts", "table"]
Part = str | dict[str, Any]
_BLANK = "\0"
_USUAL_AWARD = 13
_PAST_TARGET = 4  # a table often writes the last points in full


class Move(NamedTuple):
    id: str
    group: Group
    label: str
    parts: Sequence[Part]


def move_id(action: Action) -> str:
    return f"{'accept-' * action.accepting}call-{action.call}" if action.kind == ActionKind.CALL else action.kind.value


class Moves:
    def __init__(self, scoreboard: Scoreboard, lang: str) -> None:
        self._scoreboard, self._rules, self._lang = scoreboard, scoreboard.rules, lang
        self._names, self._labels = scoreboard.seating.names, scoreboard.seating.labels

    def of_player(self, seat: int) -> list[Move]:
        name = self._names[seat]
        said = (*self._cards(), *self._calls(), *self._answers(), *self._counts())
        dealt = self._ask_cards(1, self._rules.hand_size, "?", padded=True)
        return [
            *(move._replace(parts=[f"{name}: ", *move.parts]) for move in said),
            self._move("deal", "cards", *self._line(StatementKind.DEAL, name, dealt)),
        ]

    def held_card(self, seat: int, action: Action) -> Move:
        """A play of a card that the player is known to hold."""
        cards = self._rules.deck.spell(action.cards)
        return Move(f"play-{cards}", "cards", cards, [f"{self._names[seat]}: {cards}"])

    def of_table(self) -> Iterator[Move]:
        rules, names, sides = self._rules, self._names, self._scoreboard.seating.sides
        if rules.turn_up:
            cards = self._ask_cards(rules.turn_up, rules.turn_up, "?")
            yield self._move("turn-up", "table", *self._line(StatementKind.TURN_UP, "", cards))
        takers = [(name, name) for name in names]
        takers += [(self._word("tie"), keyword("tie", "tie", self._lang)), (self._word("forgotten"), self._unknown)]
        yield self._move("trick", "table", *self._line(StatementKind.TRICK, "", _ask_choice(takers)))
        yield self._move("result", "table", *self._line(StatementKind.RESULT, "", *self._ask_score()))
        to_whom = _ask_choice([(label, names[sides.index(side)]) for side, label in enumerate(self._labels)])
        points = _ask_number(self._word("points"), 0, _USUAL_AWARD, least=-limits.AMOUNT + 1)
        award = keyword("statements", "award", self._lang)
        yield self._move("award", "table", f"{award} ", to_whom, ": ", points, *self._ask_grounds())
        yield self._move("void", "table", keyword("statements", "void", self._lang))
        manos = _ask_choice([(name, name) for name in names])
        yield self._move("mano", "table", *self._line(StatementKind.MANO, "", manos))
        yield self._move("hand", "table", keyword("statements", "hand", self._lang))
        if rules.duels and rules.duels.players == len(names):
            for kind in ("duels", "team"):
                yield self._move(f"hand-{kind}", "table", say(f"doubt.line-{kind}").text(self._lang))
        yield self._move("remark", "table", "# ", {"ask": "text"})

    def score_line(self) -> Move:
        return self._move("score", "table", *self._line(StatementKind.HEADER, "score", *self._ask_score()))

    def _cards(self) -> Iterator[Move]:
        size = self._rules.tricks.cards_per_play
        hide = keyword("verbs", "hide", self._lang)
        yield self._move("play", "cards", self._ask_cards(size, size, self._unknown))
        yield self._move("forgotten", "cards", self._unknown)
        yield self._move("hide", "cards", f"{hide} ", self._ask_cards(size, size, self._unknown))

    def _calls(self) -> Iterator[Move]:
        rules = self._rules
        for call in rules.calls.values():
            action = Action(0, ActionKind.CALL, call=call.name)
            yield self._call(action, call)
            only_raises = call.after and not call.opens and call.name not in call.after
            if only_raises and call.role == "bet" and not rules.chips:
                yield self._call(action._replace(accepting=True), call)
            if call.role == "announce":
                yield self._said(action._replace(kind=ActionKind.CHALLENGE), "calls")._replace(id=f"ask-{call.name}")
        if rules.chips:
            for kind, way in ((ActionKind.RAISE, "to"), (ActionKind.RAISE_BY, "by")):
                verb = keyword("raises", way, self._lang)
                yield Move(kind, "calls", f"{verb}…", [f"{verb} ", _ask_number(verb, 1, limits.AMOUNT)])
            yield self._said(Action(0, ActionKind.ALL_IN), "calls")

    def _call(self, action: Action, call: Call) -> Move:
        move = self._said(action, "calls")
        if not call.free:
            return move
        before, _, after = f" {move.label} ".partition(" N ")
        label = f"{before} … {after}".strip()
        amount = _ask_number(label, *call.free)
        return move._replace(label=label, parts=[f"{before} ".lstrip(), amount, f" {after}".rstrip()])

    def _answers(self) -> Iterator[Move]:
        rules = self._rules
        kinds = [ActionKind.ACCEPT, ActionKind.DECLINE] if rules.calls or rules.chips or rules.special_hands else []
        kinds += [ActionKind.FOLD] if rules.chips else []
        kinds += [ActionKind.LEAVE, *([ActionKind.LEAVE_ALONE] if rules.leaving.alone_say else [])]
        yield from (self._said(Action(0, kind), "answers") for kind in kinds)
        for kind in ANSWERS if rules.has_joint_calls else ():
            calls = [call for call in rules.calls.values() if call.role == "bet" and not call.free]
            named = [self._said(Action(0, kind, call=call.name), "answers").label for call in calls]
            label = say("phone.answer-one", answer=self._said(Action(0, kind), "answers").label).text(self._lang)
            yield Move(f"{kind}-one", "answers", label, [_ask_choice([(said, said) for said in named])])

    def _counts(self) -> Iterator[Move]:
        rules = self._rules
        counts = [bet.count for bet in rules.bets if bet.count]
        if not counts:
            return
        has = self._word("has")
        if any(isinstance(count, PokerCount) for count in counts):
            yield self._move("claim", "counts", f"{has} ", *self._ask_poker_hand())._replace(label=self._word("poker"))
        else:
            highest = max(_highest(count, rules) for count in counts if isinstance(count, PointCount))
            # Without the verb, a low count out of place would be read as a card.
            yield self._move("claim", "counts", f"{has} ", _ask_number("", 0, highest))
            for name in (name for count in counts if isinstance(count, PointCount) for name in count.names.values()):
                yield Move(f"claim-{name}", "counts", name, [f"{has} {name}"])
        yield self._said(Action(0, ActionKind.CONCEDE), "counts")
        shown = self._ask_cards(1, rules.hand_size, "")
        yield self._move("show", "counts", f"{keyword('verbs', 'shows', self._lang)} ", shown)
        yield self._said(Action(0, ActionKind.NO_SHOW), "counts")

    def _said(self, action: Action, group: Group) -> Move:
        said = standard_words(action, self._rules, "" if self._lang == "en" else self._lang)
        if words("actions").get(plain(said)) == ActionKind.FOLD:
            said = keyword("actions", action.kind, self._lang)  # what `fold` means depends on the moment
        return Move(move_id(action), group, said, [said])

    def _move(self, name: str, group: Group, *parts: Part) -> Move:
        return Move(name, group, self._word(f"move-{name}"), parts)

    def _line(self, kind: StatementKind, who: str, *parts: Part) -> list[Part]:
        return [write_statement(Statement(kind, who, _BLANK), self._lang).removesuffix(_BLANK), *parts]

    def _word(self, name: str) -> str:
        return say(f"phone.{name}").text(self._lang)

    @property
    def _unknown(self) -> str:
        return keyword("actions", "unknown", self._lang)

    def _ask_cards(self, least: int, most: int, unknown: str, padded: bool = False) -> Part:
        """`unknown` is the word for a card that nobody recalls, if one may be given."""
        return {"ask": "cards", "least": least, "most": most, "unknown": unknown, "padded": padded}

    def _ask_score(self) -> list[Part]:
        target = self._scoreboard.target
        asked = [_ask_number(label, 0, target + _PAST_TARGET if target else limits.AMOUNT) for label in self._labels]
        return [part for number in asked for part in ("-", number)][1:]

    def _ask_grounds(self) -> Iterator[Part]:
        """One of the club's articles on conduct, if it has any, and a reason."""
        cites, because = (keyword("grounds", word, self._lang) for word in ("article", "because"))
        articles = []
        for key, (number, text) in self._rules.articles.items():
            if (topic := key.removeprefix(CONDUCT)) != key:
                label = " · ".join(filter(None, (number, text or topic)))
                articles.append((label, f", {cites} {number}" if number else f" {because} {topic}"))
        if articles:
            yield _ask_choice([*articles, (self._word("no-article"), "")], self._word("article"))
        yield {"ask": "text", "title": self._word("reason"), "before": f" {because} "}

    def _ask_poker_hand(self) -> list[Part]:
        deck = self._rules.deck
        ranks = sorted({rank_of(card) for card in deck.cards}, key=high_rank, reverse=True)
        names = [rank_name(rank, deck.suits) for rank in ranks]
        hands = [(say(f"hands.{name}-0").text(self._lang), name.replace("-", " ")) for name in CATEGORIES]
        return [_ask_choice(hands), {"ask": "several", "title": self._word("ranks"), "options": names}]


def _ask_number(title: str, low: int, high: int, least: int = 0) -> Part:
    """Those from `low` to `high` are offered, and any from `least` up may be typed."""
    return {"ask": "number", "title": title, "low": low, "high": high, "least": least}


def _ask_choice(options: Sequence[tuple[str, str]], title: str = "") -> Part:
    return {"ask": "choice", "title": title, "options": [{"label": label, "text": text} for label, text in options]}


def _highest(count: PointCount, rules: Ruleset) -> int:
    """No holding counts for more."""
    wild = rules.deck.trumps.count_values if rules.deck.trumps else ()
    ranks = {rank_of(card) for card in rules.deck.cards}
    values = [count.values[rank] for rank in ranks] * (1 if count.kind == "same-suit" else count.cards)
    return count.bonus + sum(sorted([*values, *wild])[-count.cards :])
