"""One hand of any variant: state + action -> state. No input, output or wording.

`check` says whether an action is legal, `apply` carries it out, and `legal` lists what a seat may do. The
engine knows who took the tricks and how each bet was left; what that is worth is for scoring.
"""
