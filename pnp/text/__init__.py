"""Words in; glyphs on lines out: fonts, mark-up, shaping and line breaking."""
