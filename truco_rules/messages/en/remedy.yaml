strike-out: It is struck out.
stands: It stands.
no-penalty: These rules set no penalty.
award: That gives the opponents {amount}.
deduct: "These rules take {amount} off that side, as far as it has any."
hand-over-bet: That gives the {bet} to the opponents.
hand-over-bet-and-fine: That loses the {bet}, and costs a fine of {amount}.
hand-over-all: That gives the opponents everything that was played for in the hand.
true-counts: The true counts decide if they are known; if not, the other side wins the {bet}.
forfeit-game: That loses the game.
redeal-same: The hand is annulled, and the same dealer deals again.
redeal-next: The hand is annulled, and the deal passes on.
warn: "{name} is warned."
referee: These rules leave the penalty to the referee.
both-cancel: Every side is at fault, so the bet is off and nobody is penalised.
both-annul: Both sides are at fault, so the hand is void and the deal passes on.
cannot-win: "The offenders cannot win the game in this hand."
