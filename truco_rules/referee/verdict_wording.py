"""The sentences of a verdict that every format shares."""

from collections import Counter

from truco_rules.engine.actions import CARD_PLAYS, Action, ActionKind
from truco_rules.messages import Message, by_language, say, sentences
from truco_rules.referee.series import outcome
from truco_rules.referee.verdict import Award, HandVerdict, Question, Verdict
from truco_rules.ruleset import Ruleset
from truco_rules.text import dashed


def side_labels(verdict: Verdict) -> list[str]:
    return [" & ".join(side) for side in verdict.sides]


def file_name(verdict: Verdict, lang: str) -> str:
    return say("verdict.standard-input").text(lang) if verdict.file == "-" else verdict.file


def heading(verdict: Verdict, lang: str) -> str:
    record, rules = verdict.match.record, verdict.match.rules
    file = file_name(verdict, lang)
    versus = f" {say('verdict.versus').text(lang)} ".join(side_labels(verdict))
    return " · ".join(
        filter(
            None, (f"{file}:{record.line}" if file and record.line > 1 else file, rules.title if rules else "", versus)
        )
    )


def ruling(verdict: Verdict) -> Message:
    """The score, and the winner if there is one."""
    if verdict.score is None:
        return say("verdict.unreadable", n=len(verdict.findings))
    labels = side_labels(verdict)
    last = verdict.hands[-1] if verdict.hands else None
    written = dashed(last.written) if last and last.written and last.written != verdict.score else None
    return sentences(
        say("verdict.score", scores=[f"{label} {points}" for label, points in zip(labels, verdict.score, strict=True)]),
        *outcome(verdict),
        say("verdict.table-wrote", written=written) if written else None,
    )


def summary(verdict: Verdict) -> Message | None:
    """How many findings there are, and whether the score can be relied on."""
    if verdict.score is None:
        return None
    kinds = Counter(finding.code == "undetermined" for finding in verdict.findings)
    lines = [finding.line for finding in verdict.findings if finding.code != "undetermined"]
    return sentences(
        None if verdict.findings else say("verdict.clean"),
        say("verdict.findings", n=len(lines), lines=list(dict.fromkeys(lines))[:12]) if lines else None,
        say("verdict.provisional", n=kinds[True]) if kinds[True] else None,
    )


def basis(verdict: Verdict) -> Message | None:
    """What the ruling rests on, read back so that a slip in the header is seen."""
    scoreboard = verdict.match.scoreboard
    if verdict.score is None or scoreboard is None:
        return None
    labels, names = side_labels(verdict), scoreboard.seating.names
    return sentences(
        say("verdict.basis-seats", names=names) if len(names) > len(labels) else None,
        say(
            "verdict.basis" if scoreboard.target else "verdict.basis-chips",
            scores=[f"{label} {points}" for label, points in zip(labels, scoreboard.score, strict=True)],
            mano=first_mano(verdict),
            target=scoreboard.target,
        ),
    )


def first_mano(verdict: Verdict) -> str | None:
    scoreboard = verdict.match.scoreboard
    return verdict.hands[0].mano if verdict.hands else scoreboard.seating.names[scoreboard.mano] if scoreboard else None


def citation(
    rules: Ruleset | None, line: int, rule: str | None, penalty: str = "", quoting: bool = True, clause: str = ""
) -> Message:
    """`[line 9, fouls.false-count]`, with the club's article, and the place of a house rule."""
    if not (rules and rule):
        return say("verdict.cite-line", line=line)
    place, article = rules.where(rule), rules.article(clause, rule, penalty or None)
    if place and not place.builtin:
        cited = say("verdict.cite-house-rule", line=line, rule=rule, place=f"{place.file}:{place.line}")
    else:
        cited = say("verdict.cite", line=line, rule=rule)
    if article is None or not quoting:
        return cited
    key = (
        "verdict.article"
        if article.number and article.text
        else "verdict.article-text"
        if article.text
        else "verdict.article-number"
    )
    return sentences(cited, say(key, number=article.number, text=" ".join(article.text.split())))


def award_reason(award: Award) -> Message:
    return award.brief or award.message


def award_label(award: Award, rules: Ruleset | None) -> Message | str:
    bet = next((bet for bet in rules.bets if bet.name == award.bet), None) if rules else None
    return say(f"verdict.bet-{award.bet}") if not bet else bet.name if bet.calls else say("verdict.bet-tricks")


def question(asked: Question) -> Message:
    lines = [say("verdict.assume", line=answer.testimony) for answer in asked.answers]
    is_open = asked.topic in ("turn-up", "cards", "result")
    return sentences(
        asked.message, say("verdict.try-such-as" if is_open else "verdict.try", lines=lines[: 2 if is_open else None])
    )


def waiting(hand: HandVerdict) -> Message | None:
    if not (turn := hand.turn):
        return None

    def worded(action: Action) -> Message:
        if action.kind in CARD_PLAYS:
            return say(
                "verdict.hide-card" if action.kind == ActionKind.HIDE else "verdict.play-card", n=len(action.cards)
            )
        return by_language(lambda lang: turn.spelled(action, "" if lang == "en" else lang))

    alike: dict[tuple[str, ...], tuple[list[str], list[Message]]] = {}
    for seat, actions in turn.options.items():
        options = {turn.spelled(action): worded(action) for action in actions}
        alike.setdefault(tuple(options), ([], list(options.values())))[0].append(turn.state.name(seat))
    parts = [say("verdict.to-act", names=names, options=options) for names, options in alike.values()]
    return sentences(say("verdict.stops"), *parts)
