"""What the store remembers of baskets in another database, and finding what changed from that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from miner.baskets.gather.entry_rows import EntryRows
from miner.baskets.storage.copies import Copy, Span, earlier_rows, take_copy
from miner.itemsets.vocabulary import Vocabulary


@dataclass(frozen=True)
class State:
    """All the baskets at one revision, stored as JSON. In a history, each state only adds to the one before."""

    revision: int
    basket_count: int
    checksum: int
    row_checksum: int = 0
    position: str | None = None  # The highest cursor.
    cursor_type: str | None = None


@dataclass(frozen=True)
class Finding:
    history: list[State]
    copy: Copy
    since: State | None  # The copy holds what came after this state; without one, everything.
    obstacle: str | None = None  # Why the cursor could not be followed.


def find_changes(
    entries: EntryRows, history: Sequence[State], vocabulary: Vocabulary, revision: int, *, verify: bool
) -> Finding:
    """`revision` names the new state, if the baskets have changed."""
    last, obstacle = history[-1] if history else None, None
    # A window also loses baskets when new ones come.
    may_follow = not verify and not entries.description.keep_last
    if last and last.position is not None and last.cursor_type == entries.cursor_type and may_follow:
        copy = take_copy(entries, Span(after=last.position), vocabulary)
        row_checksum, shared = earlier_rows(entries, last.position, copy)
        if row_checksum != last.row_checksum:
            obstacle = "Rows behind the cursor were added, changed or deleted"
        elif shared:
            obstacle = "New rows belong to baskets that were counted before"
        else:
            came = copy.summary
            state = State(
                revision if came.basket_count else last.revision,
                last.basket_count + came.basket_count,
                last.checksum + came.checksum,
                last.row_checksum + came.row_checksum,
                last.position if came.position is None else came.position,
                last.cursor_type,
            )
            return Finding([*(history if came.basket_count else history[:-1]), state], copy, last)
    copy = take_copy(entries, Span(), vocabulary)
    found = copy.summary
    state = State(revision, found.basket_count, found.checksum, found.row_checksum, found.position, entries.cursor_type)
    if last and (last.basket_count, last.checksum) == (state.basket_count, state.checksum):
        state = replace(state, revision=last.revision)
    return Finding(list(history) if state == last else [state], copy, None, obstacle)
