status-ok: "{file}: OK"
status-failed: "{file}: valid, but it fails its tests"
status-invalid: "{file}: {n} {n:problem|problems}"
warning: "Warning: {warning}"
never-called: "\"{call}\" can never be called. {why}"
perhaps-never-called: "No way was found to call \"{call}\", though the search was cut short. {why}"
why-no-holding: No hand from this deck qualifies. Change {rule}.
why-too-deep: The bet allows only {n} {n:call|calls}. Raise {rule}, or remove this call.
why-no-chips: The ante takes the whole stack. Change {rule}.
why-always-special: Every hand is a special hand that allows no calls. Lower "within" under {rule}, or raise the target.
why-no-window: At no moment may anyone open it. Loosen "when", "until", "opened_by" or "closed_by" under {rule}.
raises-nothing: "\"{call}\" leaves the bet worth what it already was. Is its price right?"
dear-to-decline: "Declining \"{call}\" costs more than accepting it and losing. Is its price right?"
cut-short: "{n} random {n:game was|games were} stopped unfinished after {hands} hands. Is the game meant to be that long?"
stalls-in-silence: If nobody calls or leaves, nobody ever scores. Give the hand a base value, or let ties have a winner.
played: "Played {games} random {games:game|games} ({hands} {hands:hand|hands}) with {tables:and}. None got stuck."
teams: "{sizes:and} players"
solo: "{sizes:and} players each on their own"
trouble: "With {table}: {trouble}"
its-record: "This is the game with {table}:"
stuck: the game is stuck, for nobody has a legal action.
endless-hand: a hand was still going after {n} actions. Limit its calls.
endless-game: the game never ends, for nobody scored in {n} hands in a row. Check what a hand and its calls are worth, and who takes a tie.
misread: "the record of a legal game does not referee as clean. Line {line}: {finding}"
examples: "Examples: {passed} of {n} as expected."
no-examples: No examples of its own. Add some under "examples", or in {file}.
example: "{name} ({place})."
unnamed-example: "{place}."
wrong-score: Expected {expected}, but the ruling is {got}.
wrong-findings: "Expected findings: {expected}. Found: {got}."
list-findings: If that is meant, list the codes under "findings".
none: none
one-match: An example holds one match. Make this one another example.
unknown-finding: There is no finding "{code}". Did you mean {codes:or}?
no-result: "This example expects nothing. End it with the score that you expect, such as \"result: {score}\"."
inherited-same: "Inherited examples: none of {n} is ruled differently."
inherited-changed: "Inherited examples: {changed} of {n} {changed:is|are} ruled differently."
was-now: Was {before}, now {after}.
outcome: "{score}"
outcome-with: "{score} ({details})"
game-over: game over

created: "Wrote {file}. Edit it, then run: truco rules check {file}"
created-schema: Wrote {file}, with which an editor completes its keys.
starter-intro: "This file is {base} with your changes: write only what differs. To switch a suggestion on, remove the \"# \" before each of its lines, then change its value. Test it with \"truco rules check {file}\". For every setting, see \"truco rules show {base} --resolved\" and \"truco rules schema --markdown\"."
starter-target: The points that win a game.
starter-chips: Each side's chips, and what it puts in before each deal.
starter-tricks: "Who leads after a tied trick: mano, same-leader, first-tied or tie-maker."
starter-calls: What a call is worth. A new name adds a call, and null removes one.
starter-fouls: What a foul costs.
starter-articles: Your own article numbers and wording, quoted in rulings.
starter-article-text: Playing out of turn gives the opponents a point.
starter-examples: Hands with the score that you expect. The check rules on them.
starter-example-name: "The shortest hand"
no-name: Give the new ruleset a name, as in "truco rules new club --extends argentino".
one-format: Choose only one of --markdown, --html and --resolved.
wrote: Wrote {file}.
more-changed: "And {n} more; --json lists them all."
no-longer-apply: "{n} inherited {n:example no longer applies|examples no longer apply}, since these rules would not let {n:it|them} be played that way:"
