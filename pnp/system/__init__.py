"""What pnp needs of the computer: the output folder and its lock, workers, and watching."""
