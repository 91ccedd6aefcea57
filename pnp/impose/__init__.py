"""Faces in; sheets out: card grids, packed tokens, labels, tiled boards and their backs."""
