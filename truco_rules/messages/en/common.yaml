and: and
or: or
located: "{place}: {problem}"
did-you-mean: "Did you mean \"{near}\"?"
points: "{n} {n:point|points}"
chips: "{n} {n:chip|chips}"
the-game: the game
no-such-file: "There is no such file or folder: {path}. Check the name."
no-permission: "Permission denied: {path}."
file-error: "Could not use {path}: {cause}."
interrupted: Interrupted.
nor: "or"
would-replace: "{path} already exists, and was left as it is. Choose another name, or add --force to replace it."
not-a-page: "{path} is the name of a record or a ruleset, so nothing was written. Give --html a name that ends in .html."
needs-file: "\"{path}\" will not do: the option needs the name of a file to write."
output-failed: "The output was cut short: {cause}. Send it somewhere else, and run the command again."
output-closed: "standard output is closed"
not-plain-text: "{path} is {kind}, not plain text. Save it as plain text (.txt, UTF-8), or copy its text into a plain text editor, and use that file."
rtf: "an RTF document"
pdf: "a PDF document"
word: "a Word or other Office document"
odt: "an ODT (LibreOffice) document"
zip: "a zipped document or folder"
not-text: "{path} has bytes here that are not text in its encoding: it mixes encodings, is damaged, or is not a text file. Open it in a text editor, retype any garbled letters, and save it as UTF-8."
