"""The command line. It parses flags, calls the API, and prints; nothing else."""
