"""Made-up exports whose baskets are known, and a judge of what `suggest` makes of them."""

from tests.suggesting.corpus.judging import judge
from tests.suggesting.corpus.shapes import SHAPES, example

__all__ = ["SHAPES", "example", "judge"]
