not-together: "{options:and} cannot be used together. Leave one out."
file-too-large: "{path} is past the limit of {limit} MB for this command. Split it into smaller files."
undecodable: "{path} has characters in an unknown encoding, which rewriting could change. Save it as UTF-8 first."
would-change: "{path} would not read the same in the standard form, so it is left as it is."
not-standard: "Not in the standard form: {path}"
rewritten: "Rewritten: {path}"
page-written: The page is saved as {path}.
words-line: line, at line
words-after-line: after line
cannot-assume: "Cannot assume \"{given}\". {why}"
not-testimony: "Write a statement of a hand, such as \"deal Ana: 7o 6o ?\" or \"trick 2: Beto\", or else a score or a target."
one-file: Testimony is about one match. Give only its file.
which-match: "This file has {n} matches. Begin with a line of the hand that you mean, as in \"line {line}:\"."
which-hand: "This match has {n} hands. Say which, as in \"hand {hand}: {given}\"."
no-hands: The record has no hand.
no-such-hand: There is no hand {hand}. The hands run from {first} to {last}.
hand-twice: "More than one hand is numbered {hand}. Begin with \"line\", the number of one of its lines, and a colon."
no-such-line: Line {line} is not in any hand of the record.
needs-line: "Say where it goes: \"line {line}:\" in front replaces what is on that line, and \"after line {line}:\" adds it after."
nothing-to-replace: "Line {line} does not have exactly one statement that this could replace. To add it instead, begin with \"after line {line}:\"."
hand-not-judged: Hand {hand} cannot be judged, so its tricks are not known. Run the record without --assume to see why.
no-such-trick: That trick is not in the record, which has {n} finished {n:trick|tricks} in this hand.
no-open-trick: "The record leaves no trick of this hand open. Say which you mean, as in \"trick 1: Ana\"."
earlier-trick-first: Trick {trick} is open too. Assume who took it first.
assuming: "This ruling holds only if the following is true. It is assumed; the record does not show it."
in-header: In the header
in-hand: In hand {hand}
in-trick: In hand {hand}, trick {trick}
statement: "{keyword}: {text}"
named-statement: "{keyword} {name}: {text}"
quoted: "“{statement}” (line {line})"
added: "{where}: “{statement}”, counted at line {line}."
added-header: "{where}: “{statement}”."
replaced: "{where}: “{statement}”, in place of {old:and}."
merged: "{where}: “{statement}”, which joins the testimony to {old:and}."
short-deal: That is a misdeal. If the other {n:card is|cards are} just unknown, write ? for {n:it|each}.
clash: "Take care: this and the record's own cards cannot both be right. See {lines:line|lines} {lines:and}."
as-recorded: "On the record alone:"
too-long-for-testimony: "With --assume, a file may hold {limit} statements. Copy the match in dispute to a file of its own."
