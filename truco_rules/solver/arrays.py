"""Names for the kinds of array."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[Any]  # of either precision
Flags = NDArray[np.bool_]
Words = NDArray[np.str_]
