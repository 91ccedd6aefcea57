"""The pipeline for cutters and woodburning pens, strung together."""
