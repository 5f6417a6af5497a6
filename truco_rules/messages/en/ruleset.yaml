unknown: There is no ruleset "{name}". The built-in ones are {names:and}; a file's name ends in .yaml.
unknown-near: There is no ruleset "{name}". Did you mean "{near}"?
no-such-file: There is no file {path}. A path starts from the folder of the file that names it.
not-a-file: "{path} is not an ordinary file, so it cannot be a ruleset."
not-a-ruleset: "{path} is not a ruleset. One starts with a line such as \"extends: argentino\"."
too-large: "{path} is past the limit of {limit} bytes for a ruleset."
too-many-values: This ruleset is past the limit of {limit} values, counting those that aliases repeat.
too-many-aliases: This ruleset is past the limit of {limit} aliases.
too-deep: This is nested past the limit of {limit} levels.
extends-too-deep: This chain of "extends" is past the limit of {limit} files.
extends-one: "\"extends\" takes one name or path."
cycle: "These files extend one another in a circle: {chain}. One of them must extend a built-in ruleset instead."
bad-character: This line has a character or an escape that YAML does not allow. Retype it.
tab: YAML does not allow a tab here. Use spaces.
unclosed: The bracket or quotation mark that opens here is not closed, or a comma is missing inside it.
missing-colon: This line needs a colon and a space after its key.
syntax: This is not valid YAML. Line it up with the keys beside it, put a colon and a space after each key, and put text that has a colon in quotation marks.
not-a-mapping: A ruleset is a list of "key:" lines, each with a space after the colon.
two-documents: A file holds one ruleset. Remove this divider.
complex-key: A key must be a plain word.
unknown-alias: Nothing above is marked &{name}. If this is text, put it in quotation marks.
duplicate-key: "\"{name}\" is already set at line {line}. Merge the two."
no-value: "\"{name}\" has no value. Give one, indent its keys below it, or write null to remove it."
nothing-to-remove: There is no "{name}" here to remove. {hint}
delete-line: Delete this line.
unknown-key: "\"{name}\" is not a setting. {hint}"
space-after-colon: Put a space after the colon.
belongs-under: It belongs under {homes:or}.
known-keys: The settings here are {keys:and}.
missing: "\"{name}\" also needs {missing:and}."
no-base: "Add a line such as \"extends: argentino\", or else give {missing:and}."
wrong-type: "\"{name}\" must be {wanted:or}, not {value}."
type-integer: a whole number
type-string: text
type-boolean: true or false
type-array: a list such as [a, b]
type-object: a section with keys of its own
not-a-choice: "\"{name}\" cannot be {value}. Choose {choices:or}. {hint}"
newer-format: This version reads ruleset format 1, not {value}. Upgrade truco-rules, or remove this line.
remedy-does-not-fit: "\"{value}\" is not a remedy for {name}. Choose {choices:or}."
below: "\"{name}\" is {value}, but must be at least {limit}."
above: "\"{name}\" is {value}, past the limit of {limit}."
too-long: "\"{name}\" is past its limit of {limit}."
empty: "\"{name}\" cannot be empty."
repeats: "\"{name}\" has the same value twice. Remove one."
bad-name: "\"{value}\" will not do as a name. Use up to 40 letters, digits and hyphens, with no spaces."
unknown-name: There is no "{name}" that can go here. {hint}
choose-from: Choose from {names}.
not-a-rank: "\"{word}\" is not a rank of this deck. Spanish ranks are 1 to 12; French ones are A, 2 to 10, J, Q and K."
not-a-card: "\"{word}\" is not a card, rank or suit of this deck. Write a card as rank and suit, such as {example}; put cards that tie in [ ]."
ambiguous-suit: In "{word}", c could be clubs or copas (hearts). Write ♣ or ♥.
ranked-twice: "{word} is already ranked at line {line}. Remove one of the two."
not-in-deck: "{word} is ranked, but is not in the deck. Remove it, or add it under \"deck\"."
not-ranked: "These cards are not ranked: {cards}. A ranking replaces the inherited one, so it must cover the whole deck."
count-values: Give one value for each of the {number} trumps.
trumps-need-turn-up: "Trumps need a card turned up. Add \"deal: {{turn_up: 1}}\", or \"trumps: null\"."
too-few-cards: "{players} players need {needed} cards, but the deck has {cards}. Deal fewer, or list fewer in table.players."
cards-left-over: "{cards} cards cannot be played {play} at a time. Change deal.cards or tricks.cards_per_play."
highest-needs-single: "\"highest-card\" needs plays of one card."
duels-need-pairs: Duels need an even number of players.
target-or-chips: "\"match\" needs either a target or chips. Remove an inherited one with null."
not-with-chips: "\"{name}\" is not available in a game for chips. Remove it."
solo-needs-chips: Playing alone needs a game for chips. Remove "solo", or add match.chips.
choice-needs-one-side: "Only one side can choose whether to play. Use \"sides: one\", or remove this."
one-main-bet: "Exactly one bet must have \"decided_by: tricks\"."
side-bets-only: "\"{name}\" is only for a bet that a count decides. Remove it."
needs-announce: "\"{name}\" is only for a bet with an \"announce\" section."
mixed-counts: One ruleset cannot have both poker hands and counts in points. Remove one of the bets.
count-needs-cards: This count needs {needed} cards, but a holding has {held}.
poker-needs-french: Poker hands need French suits.
unreachable-call: "\"{name}\" can never be called: nothing in its \"after\" can be. Add \"opens: true\", or name a call that can."
ladder-goes-down: "\"{name}\" is worth {worth}, less than the {floor} that stands before it. Raise it, or lower the step before."
no-price: "\"{name}\" needs \"worth\", \"adds\" or \"free\"."
two-prices: A call has one price, but this has {given:and}. Remove an inherited one with null.
announcing-has-no-price: An announcement has no price of its own. Set it under "announce".
empty-range: "\"min\" is above \"max\"."
no-announcing-call: "This bet needs a call with \"role: announce\"."
announce-needs-qualifying: "\"announce\" and a count with \"otherwise: nothing\" go together: give both or neither."
calls-with-chips: "With chips, the bet on the tricks has no calls, and a side bet has one that opens it, with \"free: {{}}\"."
one-word-two-calls: "\"{word}\" would mean both {first} and {second}. Change one."
reserved-word: "\"{word}\" cannot be used: a record would read it as something else. Choose other words."
call-named-twice: Two bets have a call named "{name}". Rename one.
inherited: "The inherited \"{key}\" ({place}) no longer fits. {problem} Set that key in this file, or remove it with null."
needs-brackets: "\"{name}\" must be a list. Write [{value}]."
key-with-choices: "{name} ({choices:or})"
stray-call: "There is no call \"{name}\" to change. {hint} To add a new one, give it \"after\" or \"opens: true\"."
fence: "The lines of ``` belong to the page that this was copied from. Remove them."
plain-number: "Write the number for \"{name}\" plainly, with no quotation marks or leading zero."
ambiguous: "\"{name}\" could be the built-in ruleset or the file {file}. Write {file} for the file, or {builtin} for the built-in one."
namesake: "\"{name}\" is the built-in ruleset. For the file in this folder, write {file}."
hash-in-text: "YAML would cut this text at the #. Put the whole text in quotation marks."
dealer-keeps-one: "The dealer can keep a turned card only with `turn_up: 1`, no duels, and no count that uses it."
suits-need-single: "Following suit, and paying by tricks or card points, need `cards_per_play: 1`."
two-duties: "A player cannot have to follow suit and to play their highest card too. Set `after_tie: any-card`, or remove `must`."
duty-needs-trumps: "There is a duty to trump, but no trumps. Add a `trumps` section, or remove `trump` from the list."
two-ways-to-pay: "The tricks can pay in only one way, but this has {given:and}. Keep one; `null` removes an inherited key."
over-too-many: "A hand has {tricks} {tricks:trick|tricks}, so nobody could ever score. Use a smaller number."
one-trump-suit: "`fixed-suit` takes exactly one suit in `suits`."
blind-makes: "A `blind` call belongs to the bet on the tricks, and `makes` lists opening calls with a fixed price, one at most for each bet."
main-bet-only: "`{name}` is only for the bet on the tricks."
reserved-needs-trumps: "A reserved holding needs at least {n} trumps that have `count_values`."
