"""Photos, SVG drawings and icons to art."""
