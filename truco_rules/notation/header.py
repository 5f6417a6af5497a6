"""What a record's header says: the rules, the target and the score."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from truco_rules import limits
from truco_rules.engine.scoreboard import Scoreboard, seating_problem
from truco_rules.engine.state import Seating
from truco_rules.errors import Problem, RulesetError
from truco_rules.messages import say, sentences
from truco_rules.notation.card_words import PhraseError, is_short_cards
from truco_rules.notation.parser import cut
from truco_rules.notation.players import Players
from truco_rules.notation.record import Record, Statement, StatementKind
from truco_rules.notation.values import Tally, builtin_called, possible_names, read_amount, read_tally
from truco_rules.ruleset import Ruleset, builtin_names
from truco_rules.ruleset.cards import FRENCH, alphabets_in_use
from truco_rules.ruleset.words import keyword, plain, words
from truco_rules.text import shorten

Loader = Callable[[str, str], Ruleset]


def with_rule_tags(record: Record) -> Record:
    """`flor: sí` under `reglas: argentino` is part of the ruleset's name, where a ruleset is called so."""
    if not (ruleset := record.setting("ruleset")):
        return record
    for tag in (s for s in record.header if s.kind == StatementKind.TAG and plain(s.who) in words("rule-tags")):
        if name := builtin_called(f"{ruleset.text} {words('yes-or-no').get(plain(tag.text), 'neither')} {tag.who}"):
            header = [replace(s, text=name) if s is ruleset else s for s in record.header if s is not tag]
            return replace(record, header=header)
    return record


def read_ruleset(record: Record, load: Loader, problems: list[Problem]) -> Ruleset | None:
    statement, folder = record.setting("ruleset"), os.path.dirname(record.file)
    if statement is None:
        ruleset = keyword("headers", "ruleset", record.language)
        problems.append(Problem(say("record.no-ruleset", ruleset=ruleset, names=builtin_names()), record.line, 1))
        return None
    name = statement.text
    is_path = os.path.exists(os.path.join(folder, name)) or set(name.rstrip(".")) & set("./\\")
    if name not in builtin_names() and not is_path:
        name = builtin_called(name) or name
    try:
        return load(name, folder)
    except RulesetError as error:
        problems.append(statement.problem(sentences(*(p.located() for p in error.problems[:10])), statement.text))
        return None


def read_score(text: str, players: Players, scoreboard: Scoreboard) -> tuple[int, ...]:
    """Points by side. Raises `PhraseError`."""
    sides, target = len(scoreboard.score), scoreboard.target
    tally = read_tally(text) or read_tally(text, possible_names(", ".join(players.names)))
    example = "-".join(["12"] * (sides - 1) + ["9"])
    if tally is None or (not target and any(half for _, half in tally.points)):
        raise PhraseError(say("record.bad-score", text=shorten(text), example=example), text)
    numbers = [number + (target // 2 if half == "second" else 0) for number, half in tally.points]
    if max(numbers) > limits.AMOUNT * 8:
        raise PhraseError(say("record.amount-too-large", limit=limits.AMOUNT), text)
    if tally.level and len(set(numbers)) == 1:
        return (numbers[0],) * sides
    if len(numbers) != sides:
        raise PhraseError(say("record.score-size", given=len(numbers), sides=sides), text)
    (first, first_half), (_, last_half) = tally.points[0], tally.points[-1]
    # In `7 a 5 buenas`, both may be in the second half.
    unsure_half = last_half == "second" and not first_half and 0 < first <= target // 2 and not tally.owners
    if tally.level or unsure_half or (score := _by_side(tally, numbers, players, scoreboard.seating)) is None:
        named = ", ".join(f"{scoreboard.seating.names[side]} N" for side in range(sides))
        raise PhraseError(say("record.whose-score", text=shorten(text), example=named), text)
    return score


def _by_side(tally: Tally, numbers: list[int], players: Players, seating: Seating) -> tuple[int, ...] | None:
    if not tally.owners:
        return None if tally.leads else tuple(numbers)
    owners = list(dict.fromkeys(seating.sides[players.group(name, len(numbers) == 2)[0]] for _, name in tally.owners))
    if len(owners) == len(numbers):
        return tuple(numbers[owners.index(side)] for side in range(len(numbers)))
    if len(numbers) > 2:
        return None
    before = tally.owners[0][0]
    if tally.leads and before != 1:
        numbers = sorted(numbers, reverse=True)
    elif before == 1 or (before == 2 and numbers[0] < numbers[1]):
        return None
    return (numbers[0], numbers[1]) if owners[0] == 0 else (numbers[1], numbers[0])


def read_scoreboard(record: Record, rules: Ruleset, players: Players, problems: list[Problem]) -> Scoreboard | None:
    """The table before a game's first hand."""
    before = len(problems)
    solo, target = False, 0
    if statement := record.setting("sides"):
        if (kind := words("sides").get(plain(statement.text))) is None:
            problems.append(statement.problem(say("record.bad-sides"), statement.text))
            return None
        solo = kind == "solo"
    if message := seating_problem(rules, len(players.names), solo):
        where = statement if solo and not rules.solo_tables else record.setting("players")
        assert where
        problems.append(where.problem(message, where.text))
        return None
    if statement := record.setting("target"):
        target = read_amount("goal", statement.text) or 0
        if rules.chips or not 0 < target <= limits.AMOUNT:
            message = say("record.target-with-chips") if rules.chips else say("record.bad-target", limit=limits.AMOUNT)
            problems.append(statement.problem(message, statement.text))
    return Scoreboard.opening(rules, Seating.of(players.names, solo), (), target if len(problems) == before else 0)


def check_repeats(record: Record, problems: list[Problem]) -> None:
    seen: dict[tuple[str, int | None], Statement] = {}
    for statement in (s for s in record.header if s.kind == StatementKind.HEADER):
        if (first := seen.setdefault((statement.who, statement.number), statement)) is not statement:
            problems.append(statement.problem(say("record.said-twice", what=statement.who, line=first.line)))


def read_alphabets(record: Record, rules: Ruleset, problems: list[Problem]) -> tuple[str, ...]:
    """The suit letters of this match. If more than one is left, a letter that they read differently is refused."""
    allowed = rules.deck.alphabets
    if statement := record.setting("suits"):
        name = plain(statement.text)
        if rules.deck.suits == FRENCH and name in ("en", "pt"):
            return (name,)
        if rules.deck.suits == FRENCH or name not in ("en", "pt", "es"):
            problems.append(statement.problem(say("record.bad-suits"), statement.text))
    if len(allowed) == 1:
        return allowed
    with_cards = (StatementKind.ACTION, StatementKind.DEAL, StatementKind.TURN_UP)
    texts = {s.text for hand in record.hands for s in hand.statements if s.kind in with_cards}
    return alphabets_in_use((word for text in texts for word in short_cards(text)), allowed)


@lru_cache(maxsize=1024)
def short_cards(text: str) -> list[str]:
    """Words that may be cards in short. `as` and `to` are so only among others: not in `as de paus`, or `to fora`."""
    if " " in text and is_short_cards(text):
        return text.lower().split()
    pieces = [piece for piece in cut(text) if piece.key]
    touching = [(first, second) for first, second in pairwise(pieces) if first.end == second.start]
    numbered = [number.key + letter.key for number, letter in touching if number.kind == "NUMBER"]
    rest = [piece.key for piece in pieces if piece.key not in words("verbs")]
    among_cards = all(len(key) <= 2 and key not in ("de", "of") for key in rest)
    return numbered + [key for key in rest if among_cards or key[0] in "jqk"]
