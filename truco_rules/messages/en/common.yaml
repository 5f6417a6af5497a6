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
