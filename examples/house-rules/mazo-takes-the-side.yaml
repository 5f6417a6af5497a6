# One player going to the deck takes the whole side out.
extends: argentino
leaving: {takes_out: side}
