"""The record of a live game."""

from collections.abc import Iterator, Mapping, Sequence

from truco_rules.engine.moves import positions
from truco_rules.engine.scoreboard import Scoreboard
from truco_rules.notation.actions import spell_action
from truco_rules.notation.record import HandRecord, Record, Statement, StatementKind
from truco_rules.play.hand import FinishedHand, LiveHand
from truco_rules.play.talk import remark_comment
from truco_rules.text import dashed

# Comments for actions, by hand number, then duel, then place in that state's log.
Comments = Mapping[tuple[int, int, int], str]


def record_game(
    opening: Scoreboard,
    hands: Sequence[FinishedHand | LiveHand],
    ruleset: str = "",
    tags: Mapping[str, str] | None = None,
    comments: Comments | None = None,
    lang: str = "en",
) -> Record:
    """`ruleset` is what the header should say, if not the ruleset's name. The last hand may be unfinished."""
    rules, seating = opening.rules, opening.seating
    usual = Scoreboard.opening(rules, seating)
    settings = {"ruleset": ruleset or rules.name, "players": ", ".join(seating.names)}
    if len(seating.labels) > 2 or len(seating.names) not in rules.team_tables:
        settings["sides"] = "solo"
    if opening.target != usual.target:
        settings["target"] = str(opening.target)
    if opening.score != usual.score:
        settings["score"] = dashed(opening.score)
    header = [Statement(StatementKind.HEADER, name, value) for name, value in settings.items()]
    header += [Statement(StatementKind.TAG, name, value) for name, value in (tags or {}).items()]
    record = Record(header)
    for number, hand in enumerate(hands, 1):
        statements = list(_statements(hand, number, comments or {}, lang))
        if number == 1 and opening.mano != opening.seats_from(0)[0]:
            statements.insert(0, Statement(StatementKind.MANO, "", seating.names[opening.mano]))
        if isinstance(hand, FinishedHand):
            statements.append(Statement(StatementKind.RESULT, "", dashed(hand.after.score)))
        record.hands.append(HandRecord(Statement(StatementKind.HAND, number=number), statements))
    return record


def _statements(hand: FinishedHand | LiveHand, number: int, comments: Comments, lang: str) -> Iterator[Statement]:
    states = hand.states
    deal = states[0].deal

    def talk(after: int) -> Iterator[Statement]:
        for remark in hand.talk:
            if remark.after == after:
                yield Statement(StatementKind.COMMENT, "", remark_comment(states[0], remark).text(lang))

    for name, cards in zip(deal.seating.names, deal.hands, strict=True):
        if cards:
            yield Statement(StatementKind.DEAL, name, deal.rules.deck.spell(cards))
    if deal.turn_up:
        yield Statement(StatementKind.TURN_UP, "", deal.rules.deck.spell(deal.turn_up))
    yield from talk(0)
    for duel, final in enumerate(states):
        for step, (state, (action, _, _)) in enumerate(zip(positions(final), final.log, strict=False)):
            comment = comments.get((number, duel, step))
            text = spell_action(action, state)
            yield Statement(StatementKind.ACTION, final.name(action.seat), text, comments=(comment,) if comment else ())
            yield from talk(step + 1)
