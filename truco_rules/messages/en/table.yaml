as-said: '{words}'
duels: duels
own-count: 'Your {bet}: {count}'
hide: '{cards} face down'
turn-next: Turn up the next card
did-hide: plays face down
did-raise: raises to {amount}
did-accept: calls
did-decline: folds
did-leave: folds the hand
did-concede: good
do-raise: raise to {amount}
do-accept: call {n}
do-decline: fold
do-leave: fold the hand
not-your-card: That is not among the cards you hold.
not-played: 'That is against the rules, so it was not played: {cause}'
amount-range: The amount must be from {least} to {most}.
no-solo: '{ruleset} is played in two sides.'
table-size: '{ruleset} is played by {sizes:or} players, not {players}.'
comment-timeout: Time ran out, and the table played this.
comment-stopped: '{name} ended the game here.'
comment-expired: The game was left unfinished, and its table was closed.
needs-extra: 'The web table needs three more packages. Install them with: pip install "truco-rules[table]"'
listening: The table is at {address} (Ctrl-C stops it).
only-here: Only this computer can reach it. To let others on your network in, add --host 0.0.0.0.
open-to-network: Anyone who can reach this computer can open a table. Traffic is not encrypted.
records-in: Finished games are saved in {folder}.
restored: '{n} {n:table was|tables were} restored.'
cannot-listen: 'Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.'
same-ruleset-name: Two different rulesets are both called {name}. Give one another `name:`.
data-in-use: Another `truco serve` is using {path}. Stop it, or give this one another --data folder.
data-unreadable: '{path} is damaged or is not a database of tables. It was left as it is. Give --data another folder.'
data-newer: '{path} was written by a newer truco-rules (schema {found}; this one reads up to {known}). It was left as it is. Upgrade, or give --data another folder.'
set-aside: Table {code} could not be restored, and stays in the database untouched. {cause}
bad-event: Its step {step} does not fit the game.
bad-field: '"{field}" is missing or has a value that is not allowed.'
error-bad-name: 'A name has 1 to {limit} characters, starts with a letter or digit, and has no , : ; # or brackets.'
error-illegal: That cannot be played now.
error-not-playing: No hand is in play.
error-not-over: The game is not over yet.
error-stale: The table had already moved on, so that was not played. Look again.
error-malformed: The message must be one JSON object.
error-too-large: The message is longer than {limit} bytes.
error-too-fast: Too many requests. Wait a moment and try again.
error-too-many-guesses: Too many wrong codes. Wait a minute and try again.
error-too-many-tables: This server has no room for another table. Try again later.
error-no-such-table: There is no table with that code. Check its four letters.
error-no-such-game: There is no finished game at this address. Its table may have been closed.
error-table-full: Every seat at this table is taken.
error-seat-taken: That seat is not free. Choose another.
error-unknown-bot: There is no bot of that name.
error-unknown-ruleset: This server does not offer that ruleset.
error-bad-token: That seat no longer exists. Its table may have been closed.
error-no-hello: A socket must begin with "hello" and a seat's token.
error-replaced: This seat was opened in too many other tabs. Reload to play here.
error-expired: The table was closed after going unused.
error-not-stored: 'The server could not store that, so it did not happen: {cause}.'
error-bad-host: This server does not answer to that name. Behind a proxy, start it with --allow-host NAME.
error-bad-origin: Requests from other sites are refused.
do-refuse: refuse the {bet}
did-refuse: refuses the {bet}
call-meaning: 'Accepted: {accepted}. Declined: {declined}.'
do-concede: concede
to-declare: '{name} to declare'
to-beat: '{name} to declare, against {count}'
to-refine: 'Level at {count}: {name} must say more'
declare-first: The counts are being declared, and it is for {name} to speak.
bad-claim: That cannot be declared now. Name a possible count that stays in the contest, or concede.
nothing-good: nothing good
comment-phrase: '{name} says: “{words}”'
comment-signal: '{name} {words}, a signal for {meaning}.'
comment-caught: '{name} sees it.'
cannot-tell: That cannot be said or signalled now.
