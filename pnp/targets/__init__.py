"""Faces in; the files of one export out. A subclass of `Target` here is found by itself."""
