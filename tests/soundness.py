"""What must hold of the verdict on any text at all. The mutation tests and the fuzzer share it."""

from truco_rules import format_verdict, parse_records, referee, verdict_to_dict, write_record
from truco_rules.text import printable


def check_record(text):
    """Returns the verdicts."""
    verdicts = [referee(record) for record in parse_records(text)]
    for verdict in verdicts:
        assert (shown := format_verdict(verdict, "es")) == printable(shown)
        assert all(finding["text"] and finding["line"] > 0 for finding in verdict_to_dict(verdict)["findings"])
        for hand in verdict.hands:
            if verdict.match.rules.chips:
                assert sum(award.points for award in hand.awards if award.rule != "award") == 0
            assert min(hand.score) >= 0
            assert hand.points == tuple(
                sum(a.points for a in hand.awards if a.side == s) for s in range(len(hand.score))
            )
        if verdict.status != "unreadable":
            (again,) = parse_records(write_record(verdict.match.record))
            assert again == verdict.match.record and not again.problems
    return verdicts
