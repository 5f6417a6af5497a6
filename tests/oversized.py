"""Input just past each limit, or far past it, with the number that the refusal must name."""

from truco_rules import limits

HEADER = "ruleset: argentino\nplayers: Ana, Beto\ntarget: 1000000\n"
HAND = HEADER + "hand\nAna: truco "
BASE = "extends: argentino\n"

RECORDS = {
    "line length": (lambda: HAND + "x" * 20_000_000, limits.LINE_LENGTH),
    "comment length": (lambda: HAND + "{" + "words\n" * 100_000, limits.COMMENT_LENGTH),
    "nested variations": (lambda: HAND + "( Ana: truco\n" * 100_000, limits.VARIATION_DEPTH),
    "hands": (lambda: HEADER + "hand\nAna: mazo\n" * 100_000, limits.HANDS_PER_MATCH),
    "statements in a hand": (lambda: HAND + "\nAna: 7o" * 100_000, limits.STATEMENTS_PER_HAND),
    "statements in a match": (lambda: HEADER + ("hand\n" + "Ana: 7o\n" * 1000) * 200, limits.STATEMENTS_PER_MATCH),
    "annotations": (lambda: HEADER + ("hand\n" + "Ana: 7o ! {x}\n" * 1000) * 200, limits.ANNOTATIONS_PER_MATCH),
    "stray colons": (lambda: HEADER + ("hand\n" + "Ana: 7o: x\n" * 1000) * 200, limits.FINDINGS_PER_MATCH),
    "characters in a match": (
        lambda: HEADER + ("hand\n" + "#" + "x" * 9000 + "\n") * 2000,
        limits.CHARACTERS_PER_MATCH,
    ),
    "unreadable lines": (
        lambda: HEADER + "".join(f"hand\nAna: wat{n}\n" for n in range(4000)),
        limits.FINDINGS_PER_MATCH,
    ),
    "fouls": (lambda: HEADER + "hand\nAna: quiero; Ana: mazo\n" * 1000, limits.FINDINGS_PER_MATCH),
    "name length": (lambda: "ruleset: put\nplayers: Ana, " + "B" * 5000, limits.NAME_LENGTH),
    "players": (lambda: "ruleset: put\nplayers: " + ", ".join(f"P{n}" for n in range(1000)), 8),
    "amount": (lambda: "ruleset: tricky-poker\nplayers: A, B\nhand\nA: bet " + "9" * 5000, limits.AMOUNT),
}

_ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}x]\n" for n in range(1, 10))
RULESETS = {
    "bytes": (lambda: BASE + "# " + "x" * 20_000_000, limits.RULESET_BYTES),
    "values": (lambda: BASE + "ranking: [" + "1, " * 50_000 + "1]", limits.RULESET_NODES),
    "values through aliases": (lambda: BASE + _ALIAS_BOMB, limits.RULESET_NODES),
    "aliases": (lambda: BASE + "a: &a x\nb: [" + "*a, " * 1000 + "x]", limits.RULESET_ALIASES),
    "nesting": (lambda: BASE + "a: " + "[" * 100_000, limits.RULESET_DEPTH),
    "cards dealt": (lambda: BASE + "deal: {cards: 999999}", 13),
    "players": (lambda: BASE + "table: {solo: [999]}", 8),
    "points": (lambda: BASE + "match: {target: 99999999999}", limits.AMOUNT),
}


def write_chain(folder):
    """Returns the first of many files that each extend the next."""
    for number in range(50):
        (folder / f"{number}.yaml").write_text(f"extends: {number + 1}.yaml\n")
    return folder / "0.yaml"
