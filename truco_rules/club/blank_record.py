"""A record to fill in: a header, an empty hand, and in remarks a legal start to one in the ruleset's own words."""

from collections.abc import Iterator
from random import Random

from truco_rules.engine.actions import ON_COUNTS, ActionKind
from truco_rules.engine.moves import positions
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.engine.state import MAIN, Seating, State
from truco_rules.errors import TrucoError
from truco_rules.messages import Message, say
from truco_rules.notation.actions import spell_action
from truco_rules.notation.meaning import interpret
from truco_rules.notation.reader import parse_records
from truco_rules.play.hand import LiveHand, shuffled
from truco_rules.play.seats import choose_table
from truco_rules.ruleset import Ruleset
from truco_rules.ruleset.cards import UNKNOWN
from truco_rules.text import dashed, printable, tidy

_REMARK_COLUMN = 30


def blank_record(rules: Ruleset, named: str, players: str | None, lang: str) -> str:
    """`named` is how the header is to name the ruleset. Raises `TrucoError` if these players cannot play it."""

    def word(key: str) -> str:
        return say(f"blank.{key}").text(lang)

    examples = word("names").split(", ")
    scoreboard = _scoreboard(rules, named, players or ", ".join(examples[: choose_table([rules], None, False).players]))
    names, score = scoreboard.seating.names, dashed(scoreboard.score)
    state = _sample_hand(scoreboard)
    hand = state.deal.hands[0]
    rows: list[tuple[str, Message | None]] = [
        ("", say("blank.title", title=tidy(rules.title))),
        (f"{word('ruleset')}: {named}", None),
        (f"{word('players')}: {', '.join(names)}", say("blank.about-players")),
        *([(f"{word('sides')}: {word('solo')}", None)] if len(scoreboard.score) > 2 else []),
        (f"{word('score')}: {score}", say("blank.about-chips" if rules.chips else "blank.about-score")),
        ("", None),
        (f"{word('hand')} 1", say("blank.about-hand")),
        ("", say("blank.example")),
        (f"# {word('deal')} {names[0]}: {rules.deck.spell((*hand[:-1], UNKNOWN))}", say("blank.about-deal")),
    ]
    if state.deal.turn_up:
        rows.append((f"# {word('turn-up')}: {rules.deck.spell(state.deal.turn_up)}", say("blank.about-turn-up")))
    rows += [(f"# {line}", None) for line in _spoken(state)]
    rows += [("", None), *(("", hint) for hint in _hints(scoreboard, word("result")))]
    return "".join(_line(text, remark, lang) + "\n" for text, remark in rows)


def _line(text: str, remark: Message | None, lang: str) -> str:
    if remark is None:
        return printable(text)
    return printable((f"{text}  ".ljust(_REMARK_COLUMN) if text else "") + f"# {remark.text(lang)}")


def _scoreboard(rules: Ruleset, named: str, players: str) -> Scoreboard:
    header = parse_records(f"ruleset: {named}")[0].setting("ruleset")
    if header is None or header.text != named:
        raise TrucoError(say("blank.bad-path", path=named))
    seats = players.count(",") + 1
    solo = "\nsides: solo" if rules.only_solo(seats) else ""
    if any(sign in players for sign in ";#{"):
        raise TrucoError(say("blank.bad-players"))
    match = interpret(parse_records(f"players: {tidy(players)}{solo}")[0], rules)
    if match.problems or match.scoreboard is None:
        raise TrucoError(*(problem.message for problem in match.problems))
    return Scoreboard.opening(rules, Seating.of(match.scoreboard.seating.names, bool(solo)))


def _sample_hand(scoreboard: Scoreboard) -> State:
    """Up to the end of the first trick, with one bet made and accepted if the rules allow it."""
    hand = LiveHand.deal(scoreboard, shuffled(scoreboard, Random(1)))
    has_bet = False
    while hand.to_act() and not hand.state.tricks:
        options = hand.legal(hand.to_act()[0])
        bets = [
            a
            for a in options
            if a.kind == ActionKind.RAISE or (a.kind == ActionKind.CALL and scoreboard.rules.calls[a.call].bet == MAIN)
        ]
        if bets and not has_bet:
            action, has_bet = bets[0], True
        else:
            action = next(
                (a for kind in (ActionKind.ACCEPT, ActionKind.PLAY) for a in options if a.kind == kind), options[0]
            )
        hand = hand.play(action.at_amount(action.amount))
    return hand.state


def _spoken(final: State) -> Iterator[str]:
    for state, (action, _, _) in zip(positions(final), final.log, strict=False):
        if action.kind not in ON_COUNTS:
            yield f"{final.name(action.seat)}: {spell_action(action, state)}"


def _hints(scoreboard: Scoreboard, result: str) -> Iterator[Message]:
    rules, name = scoreboard.rules, scoreboard.seating.names[0]
    yield say(f"blank.cards-{rules.deck.suits}")
    if calls := [call.spoken() for call in rules.calls.values()]:
        yield say("blank.calls", calls=calls)
    if rules.chips:
        yield say("blank.chips", amount=rules.chips.ante + rules.chips.min_raise)
    kinds = [ActionKind.ACCEPT, ActionKind.DECLINE] * bool(calls or rules.chips)
    if kinds := kinds + [ActionKind.LEAVE] * rules.leaving.allowed:
        yield say("blank.answers", answers=list(dict.fromkeys(rules.say[kind] for kind in kinds)))
    if counted := [bet for bet in rules.bets if bet.count]:
        kind = rules.document.data["bets"][counted[0].name]["count"]["kind"]
        yield say(
            "blank.poker" if kind == "poker" else "blank.counts", name=name, concede=rules.say[ActionKind.CONCEDE]
        )
    yield say("blank.last", result=result, score=dashed(scoreboard.score))
