"""Turn a board game's description into things you can hold. `__init__.pyi` lists what is public."""

import lazy_loader

__version__ = "0.1.0"
# Each name is loaded on first use, so that `pnp --help` need not wait for the whole pipeline.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
