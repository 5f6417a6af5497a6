"""Playing live: at the terminal, and through the web server."""
