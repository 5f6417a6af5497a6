"""A hand, and what is known of its cards, to awards."""
