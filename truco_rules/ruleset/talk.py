"""What partners may tell each other: the `talk` section. No ruling depends on it."""

from typing import Literal, NamedTuple

from truco_rules.ruleset.cards import Cards

Meaning = Literal["ask", "strong", "weak", "other"]


class Signal(NamedTuple):
    """It shows any one of these. With neither, it shows that the player has nothing that the others are for."""

    cards: Cards
    trumps: tuple[int, ...]  # places among the trumps, from 0

    def shown(self, trumps: Cards) -> Cards:
        return (*(trumps[place] for place in self.trumps), *(card for card in self.cards if card not in trumps))


class Talk(NamedTuple):
    signals: dict[str, Signal]
    phrases: dict[str, Meaning]
    caught_one_in: int
