"""Arrange outlines on as few sheets as possible."""
