unknown-bot: "There is no bot called \"{name}\". Choose {names:or}."
