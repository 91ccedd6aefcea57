"""A piece and its layout in; a `Face` out: a scene in millimetres, with full bleed."""
