"""Reads JSON that came from a link, a file or storage."""

import json
import re
from itertools import accumulate
from typing import Any

DEEPEST = 20


def read_json(text: str) -> Any:
    """Raises ValueError. In a browser, deep nesting would overflow the stack and kill Python."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    steps = (1 if found[0] in "[{" else -1 for found in re.finditer(r"[]{}[]", outside_strings))
    if any(not 0 <= depth <= DEEPEST for depth in accumulate(steps)):
        raise ValueError("its brackets go too deep, or do not match")
    return json.loads(text)
