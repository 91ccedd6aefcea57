"""Pieces in; findings out: the rules validator."""
