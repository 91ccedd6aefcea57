"""The parts of a Tabletop Simulator saved object: decks, models and the table."""
