"""A written file in; a report out: its pieces as it really draws them, held to the rules."""
