"""Bounds on input, well above real use. docs/limits.md lists them."""

from typing import Final

LINE_LENGTH: Final = 10_000
COMMENT_LENGTH: Final = 20_000
VARIATION_DEPTH: Final = 30
GAMES_PER_SERIES: Final = 9
HANDS_PER_MATCH: Final = 5_000
STATEMENTS_PER_HAND: Final = 2_000
STATEMENTS_PER_MATCH: Final = 100_000
STATEMENTS_WITH_TESTIMONY: Final = 40_000  # in a whole file, which is then held and ruled twice
ANNOTATIONS_PER_MATCH: Final = 10_000
CHARACTERS_PER_MATCH: Final = 5_000_000
FINDINGS_PER_MATCH: Final = 200
NAME_LENGTH: Final = 60
AMOUNT: Final = 1_000_000

RULESET_BYTES: Final = 200_000
RULESET_NODES: Final = 10_000
RULESET_DEPTH: Final = 16
RULESET_ALIASES: Final = 100
EXTENDS_DEPTH: Final = 10

# Past these the referee stops searching and says that the record does not settle the point.
SEARCH_STEPS: Final = 3_000  # deals tried for one hand
READINGS_FOLLOWED: Final = 256
SCORES_FOLLOWED: Final = 500
SCORES_JUDGED: Final = 48  # of those, how many that make a difference to one hand
HOLDINGS_LISTED: Final = 100_000
