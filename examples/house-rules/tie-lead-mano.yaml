# After a tied trick the mão leads.
extends: paulista
tricks: {lead_after_tie: mano}
