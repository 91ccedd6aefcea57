"""One module for each family of components. A subclass of `Kind` here is found by itself."""
