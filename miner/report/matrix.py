"""Rules against segments: which of them the picture has room for, and what each cell says."""

from collections.abc import Sequence
from dataclasses import dataclass

from miner.records import RuleComparison
from miner.report.content import SegmentsContent

MAX_ROWS = 40
MAX_COLUMNS = 24  # The hours of a day.
ALPHA = 0.05
_LEAST_GAP, _WIDE_GAP = 0.1, 0.25  # In confidence.


@dataclass(frozen=True)
class Cell:
    comparison: RuleComparison

    @property
    def gap(self) -> float:
        """The confidence inside the segment, less that outside it."""
        inside, outside = self.comparison.left.confidence, self.comparison.right.confidence
        return 0 if inside is None or outside is None else inside - outside

    @property
    def shade(self) -> str:
        """A gap that may be luck stays pale, however wide: the widest are those of the fewest baskets."""
        depth = (3 if abs(self.gap) >= _WIDE_GAP else 2) if self.is_significant else int(abs(self.gap) >= _LEAST_GAP)
        return f"{'more' if self.gap > 0 else 'less'}-{depth}"

    @property
    def is_unsold(self) -> bool:
        """Whether a side of the rule is in no basket here, or in none elsewhere: a matter of range, not of habit."""
        sides = (self.comparison.left, self.comparison.right)
        return bool(self.comparison.unsold) or not all(
            side.antecedent_count and side.consequent_count for side in sides
        )

    @property
    def is_significant(self) -> bool:
        p_value = self.comparison.p_value
        return p_value is not None and p_value <= ALPHA and not self.is_unsold


@dataclass(frozen=True)
class Matrix:
    segments: Sequence[str]
    rows: Sequence[tuple[RuleComparison, Sequence[Cell | None]]]
    """A rule, and its cell in each of `segments`."""
    differences: Sequence[Cell]
    """The most significant cell of each row that has one."""
    rule_count: int
    significant_count: int
    """Among all the comparisons, shown or not."""


def matrix_of(content: SegmentsContent) -> Matrix:
    """The surest differences come first, and of the rules about the same items only the first."""
    cells = sorted((Cell(one) for one in content.comparisons if one.segment in content.segments), key=_notability)
    leading: dict[frozenset[str], Cell] = {}
    for cell in cells:
        leading.setdefault(frozenset(cell.comparison.antecedent + cell.comparison.consequent), cell)
    rows = list(leading.values())[:MAX_ROWS]
    differences = [cell for cell in rows if cell.is_significant]
    by_size = sorted(content.segments, key=lambda segment: -content.segments[segment].basket_count)
    shown = list(dict.fromkeys([*(str(cell.comparison.segment) for cell in differences), *by_size]))[:MAX_COLUMNS]
    segments = [segment for segment in content.segments if segment in shown]
    placed = {(cell.comparison.rule_id, cell.comparison.segment): cell for cell in cells}
    return Matrix(
        segments,
        [(row.comparison, [placed.get((row.comparison.rule_id, segment)) for segment in segments]) for row in rows],
        differences,
        rule_count=len({rule_id for rule_id, _ in placed}),
        significant_count=sum(cell.is_significant for cell in cells),
    )


def _notability(cell: Cell) -> tuple[object, ...]:
    one = cell.comparison
    p_value = 1 if one.p_value is None else one.p_value
    return cell.is_unsold, p_value, -one.left.excess_baskets, one.antecedent, one.consequent, one.segment
