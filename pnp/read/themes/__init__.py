"""Theme files, fonts and the user's own symbols to a `Theme`."""
