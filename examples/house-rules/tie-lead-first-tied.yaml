# After a tied trick, whoever first played a tied top card leads.
extends: argentino
tricks: {lead_after_tie: first-tied}
