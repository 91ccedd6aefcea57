"""A deck with no game file to the one that its user would have written."""
