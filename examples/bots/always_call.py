"""truco simulate mano-a-mano --bots examples/bots/always_call.py:AlwaysCall,house"""

from truco_rules import HouseBot


class AlwaysCall(HouseBot):
    """Makes every call and raise that it can, and accepts the rest. It leaves its cards to the house bot."""

    def choose(self, turn):
        accept = next((move for move in turn.legal if move.kind == "accept"), None)
        return self.interject(turn) or accept or super().choose(turn)

    def interject(self, turn):
        calls = [move for move in turn.legal if move.kind == "call"]
        return calls[-1] if calls else None  # side bets are listed last, and cannot wait
