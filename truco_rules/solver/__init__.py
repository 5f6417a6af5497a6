"""A two-player ruleset -> a stored strategy that is near equilibrium, by counterfactual regret minimisation.

A hand is solved as two games: the side bets, and then the tricks, with the score that those leave and the counts
that they tell. A table of the chance of winning from each score joins one hand to the next. Throughout, seat 0 is the
mano and seat 1 the pie.

Only `scope`, `cache` and `findings` may be imported without the `solve` extra.
"""
