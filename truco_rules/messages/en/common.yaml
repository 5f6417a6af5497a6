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
