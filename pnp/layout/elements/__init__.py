"""One module for each element of a layout. A subclass of `Item` here is found by itself."""
