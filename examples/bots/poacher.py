"""truco simulate mano-a-mano --bots examples/bots/poacher.py:Poacher,house"""

from truco_rules import HouseBot


class Poacher(HouseBot):
    """For mano-a-mano. It believes a rival who calls, and bets against one who has kept quiet."""

    def choose(self, turn):
        moves = {move.text: move for move in turn.legal}
        if "envido" in moves and (turn.player != turn.mano or turn.counts["envido"] >= 25):
            return "envido"
        if "quiero" in moves and moves["quiero"].bet == "envido":
            return "quiero" if turn.counts["envido"] >= 28 else "no quiero"
        if "truco" in moves and turn.view.tricks:
            return "truco"
        move = super().choose(turn)
        return self.lowest_winner(turn) if move.text == "truco" else move

    def interject(self, turn):
        return "envido" if "envido" in map(str, turn.legal) else None

    def lowest_winner(self, turn):
        cards = sorted(turn.view.cards[turn.player], key=turn.strength.get)
        to_beat = max((turn.strength.get(card, 0) for _, card in turn.trick), default=turn.strength[cards[0]])
        return next((card for card in cards if turn.strength[card] > to_beat), cards[0])
