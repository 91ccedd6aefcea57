"""Files in; a `Game` out, with one record per physical piece and a place for every value."""
