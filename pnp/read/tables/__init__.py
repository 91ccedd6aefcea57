"""Spreadsheet files to rows of named values."""
