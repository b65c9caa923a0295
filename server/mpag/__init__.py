"""Compare robot mechanisms in multi-principal assistance games.

`__init__.pyi` lists the public names. Each is imported on first use, so that light commands never
load SciPy.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
