"""The expression language: `$name` and `${...}`."""
