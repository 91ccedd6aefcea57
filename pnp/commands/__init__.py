"""The stages, strung together into the functions that `pnp` exports."""
