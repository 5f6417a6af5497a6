"""truco simulate mano-a-mano --bots examples/bots/never_look.py:NeverLook,house"""

from truco_rules import SteadyBot


class NeverLook(SteadyBot):
    """Bets without a look at its cards: it opens every bet, accepts a first call, and gives up when it is raised."""

    def choose(self, turn):
        for move in turn.legal:
            if move.kind == "decline" and turn.player in turn.calls[move.bet]:
                return move
        return self.interject(turn) or super().choose(turn)

    def interject(self, turn):
        openings = [move for move in turn.legal if move.kind == "call" and not turn.calls[move.bet]]
        return openings[-1] if openings else None  # side bets are listed last, and cannot wait
