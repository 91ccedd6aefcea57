"""Sheets in; files out: PDF, SVG, PNG and the manifest. A writer knows nothing of games."""
