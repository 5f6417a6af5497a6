"""Record + ruleset -> verdict. The referee follows the record past its slips, and never guesses."""
