"""Claims about a probability of satisfaction, such as `>=0.9`."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from ...errors import UsageError

_FORM = re.compile(r"\s*(>=|>|<=|<)?\s*(\d*\.?\d+(?:e-?\d+)?)\s*")


def read_threshold(value: object) -> tuple[str, float]:
    """The comparator and the probability. A bare number means at least that."""
    found = _FORM.fullmatch(str(value))
    if not found or float(found[2]) > 1:
        raise UsageError(f"expected a probability such as 0.9 or '<0.1', not {value!r}")
    return found[1] or ">=", float(found[2])


Threshold = Annotated[str, BeforeValidator(lambda value: "{}{}".format(*read_threshold(value)))]
