worths: "Chance of the game: {actions}."
worth: "{action} {share}"
waiting: waiting
good-play: "How often good play does each: {actions}."
after-each: "The tricks after each card: {actions}."
blind: This hand is played without looking, so there is nothing to advise.
best: This was best.
sound: "Good play does this {share} of the time; it was {cost} behind {best}."
cost: "This cost {cost}; {best} was best."

against: "It wins {strong} against the caller's strong holdings and {bluff} against a bluff,"
against-about: "It wins about {strong} against the caller's strong holdings and {bluff} against a bluff,"
pays-if: "so the caller must be bluffing at least {share} of the time."
always-pays: so it pays even if the caller never bluffs.
never-pays: so it does not pay even if the caller always bluffs.

thrown-away: "This threw away a certain hand, leaving {left}: {plays:or} was sure to win."
lost-at-once: "This lost the hand on the spot: {plays:or} kept a chance."
gave-up-a-win: This gave up what was sure to be won.
gave-up-the-game: This gave up the game, when playing on could lose no more and might win.
accepted-a-loss: This accepted a bet that was sure to be lost.
too-timid: Almost no count beats this one, so accepting pays even against the most careful caller.
trusting: That takes the others at their word about their counts.

one-file: Give one record to annotate, or add --as NAME to sum up a player's mistakes over several.
no-output: --as prints a summary and writes no record. Leave out -o.
no-such-player: "No player is called \"{name}\" in these records."
leaks: "Where {name} loses most: {n} {n:decision|decisions} in {matches} {matches:match|matches}"
unpriced: "{n} of them {n:has|have} no cost, only what is provably wrong. Costs need a game for two, and its ruleset solved by truco solve."
no-leaks: No mistake was found.
times: Times
cost-a-match: Chance lost, a match
worst: The worst decisions
slip: "{place}, hand {hand}, holding {cards}: {play} – {why}"
slip-no-cards: "{place}, hand {hand}: {play} – {why}"
habit-card: Choosing a card
habit-call: "Calling {call}"
habit-no-call: "Not calling {call}"
habit-accept: "Accepting {call}"
habit-decline: "Declining {call}"
habit-leave: Leaving the hand
