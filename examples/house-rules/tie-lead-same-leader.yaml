# After a tied trick the same player leads again. With these tie rules that is always the mão.
extends: paulista
tricks: {lead_after_tie: same-leader}
