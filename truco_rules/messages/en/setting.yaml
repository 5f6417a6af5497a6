format: The ruleset's format
table: Seats and turns
table.players: The number of players
table.solo: Playing each for themselves
deck: The deck
deck.letters: The letters for suits
deck.names: The cards' nicknames
deal: The deal
deal.cards: Cards dealt to each player
deal.turn_up: The turned card
ranking: The order of the cards
trumps: Trumps
trumps.count_values: Trumps in a count
tricks: The tricks
tricks.winner: Who takes a trick
tricks.cards_per_play: Cards in a play
tricks.plays_rank_by: How plays are compared
tricks.kickers: The other cards of a play
tricks.face_down_from: Playing face down
tricks.lead_after_tie: Who leads after a tie
tricks.after_tie: What may be played after a tie
tricks.tie_break: Who takes a hand with a tie
tricks.all_tied: When every trick is tied
tricks.folded_tricks: Tricks of a player who folds
deal.dealer_keeps: Whose the turned card is
tricks.face_down_not: When no card goes face down
tricks.face_down_per_side: How many cards go face down
tricks.tie_after_call: A tie after a call
tricks.won_by: Which card takes a trick
tricks.must: Following suit
tricks.pays: What the tricks pay
bets: The bets
bets.NAME: "{bet}: the bet"
bets.NAME.base: "{bet}: the hand's value with no call"
bets.NAME.decided_by: "{bet}: what decides it"
bets.NAME.calls: "{bet}: its calls"
bets.NAME.calls.NAME: "{call}: what it is worth"
bets.NAME.calls.NAME.declined: "{call}: what declining pays"
bets.NAME.calls.NAME.raise_declined: "{call}: what declining a raise pays"
bets.NAME.calls.NAME.after: "{call}: the calls that it may follow"
bets.NAME.calls.NAME.opens: "{call}: whether it may come first"
bets.NAME.calls.NAME.times: "{call}: how often it may be called"
bets.NAME.calls.NAME.role: "{call}: what saying it does"
bets.NAME.calls.NAME.say: "{call}: other ways to say it"
bets.NAME.when: "{bet}: who may call, and when"
bets.NAME.until: "{bet}: how late it may be opened"
bets.NAME.opened_by: "{bet}: who may open it"
bets.NAME.closed_by: "{bet}: the bets that close it"
bets.NAME.interrupts: "{bet}: calling it before an answer"
bets.NAME.interrupted_call: "{bet}: the call that it interrupts"
bets.NAME.cancels: "{bet}: the bets that it cancels"
bets.NAME.raise_accepts: "{bet}: whether a raise accepts"
bets.NAME.raise_later: "{bet}: raising later"
bets.NAME.card_accepts: "{bet}: whether a card accepts"
bets.NAME.opening_declined: "{bet}: what declining the first call pays"
bets.NAME.max_calls: "{bet}: the most calls in a hand"
bets.NAME.count: "{bet}: what makes it, and how it is counted"
bets.NAME.count.values: "{bet}: the cards' values"
bets.NAME.showdown: "{bet}: stating and showing counts"
bets.NAME.showdown.decided_by: "{bet}: words or cards"
bets.NAME.showdown.claims: "{bet}: what a stated count binds"
bets.NAME.showdown.check: "{bet}: whose count is checked"
bets.NAME.showdown.impossible: "{bet}: an impossible count"
bets.NAME.showdown.ties: "{bet}: equal counts"
bets.NAME.showdown.must_show: "{bet}: showing the cards"
bets.NAME.announce: "{bet}: announcing it"
bets.NAME.announce.each: "{bet}: what an announcement scores"
bets.NAME.announce.contested: "{bet}: when both sides announce"
bets.NAME.announce.compulsory: "{bet}: whether it must be announced"
bets.NAME.announce.before: "{bet}: when it is announced"
bets.NAME.announce.bets_lost_by: "{bet}: losing the right to bet"
bets.NAME.cap: "{bet}: the most that it can be worth"
bets.NAME.needless_raise: "{bet}: a call that is not needed to win"
bets.NAME.joins: "{bet}: two calls at once"
bets.NAME.joint_answer: "{bet}: answering two calls at once"
bets.NAME.announce.conceded: "{bet}: what giving it up pays"
bets.NAME.announce.challenge: "{bet}: challenging a player who kept quiet"
leaving: Leaving the hand
leaving.takes_out: Who is out when a player leaves
leaving.alone_say: The word for leaving alone
leaving.while_own_call_waits: Leaving before one's call is answered
leaving.early_pays: What leaving early pays
leaving.early_until: When leaving is early
say: The words for answering
special_hands: Special hands
special_hands.NAME: "{hand}: a special hand"
duels: Hands of duels
duels.worth: What calls are worth in a duel
match: Keeping the score
match.target: The points that win the game
match.chips: Playing for chips
match.chips.stack: The starting stack
match.chips.ante: The ante
match.chips.min_raise: The least raise
series: Series and standings
fouls: Penalties
fouls.NAME: "Penalty: {foul}"
conduct: Conduct
conduct.NAME: "Conduct: {conduct}"
bots: How the bots play
articles: The club's articles
