"""The `truco` command: one file per subcommand."""
