# After a tied trick the player who made the tie leads.
extends: paulista
tricks: {lead_after_tie: tie-maker}
