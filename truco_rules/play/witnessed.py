"""Awards as the table can vouch for them. The dealer knows every card, but its words must not rest on unseen ones."""

from truco_rules.engine.scoreboard import Award
from truco_rules.engine.state import State
from truco_rules.engine.view import view
from truco_rules.messages import Message, deferred
from truco_rules.scoring.settle import settle


def _same(first: Award, second: Award) -> bool:
    return (first.side, first.points, first.bet, first.rule) == (second.side, second.points, second.bet, second.rule)


def witnessed_awards(state: State) -> tuple[Award, ...]:
    """Those that stand whatever the unseen cards are, if what was said is true."""
    first, *others = settle(view(state, None))
    return tuple(a for a in first.awards if all(any(_same(a, b) for b in other.awards) for other in others))


def with_witnessed_reasons(state: State, awards: tuple[Award, ...]) -> tuple[Award, ...]:
    """Worked out once, and only if someone reads them. Where only the cards can explain an award, they come out."""
    witnessed: list[Award] = []

    def reason(award: Award) -> Message:
        witnessed[:] = witnessed or witnessed_awards(state)
        return next((seen for seen in witnessed if _same(seen, award)), award).message

    return tuple([award._replace(message=deferred(reason, award)) for award in awards])
