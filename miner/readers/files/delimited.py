"""CSV, TSV and .dat, also as other miners save them, with lines that describe the data."""

import csv
import io
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from miner.errors import InputError
from miner.options.description import Description
from miner.readers.columns import ByColumn, reading
from miner.readers.files.grid import Grid
from miner.readers.files.streams import MAX_LINE_CHARACTERS, Stored, TextBlock
from miner.readers.lists import separator_of
from miner.readers.rows import Rows
from miner.readers.text import clean

if TYPE_CHECKING:
    from _csv import Reader

_CANDIDATES = "\t;,|"  # A tie goes to the first: commas are common inside cells, and tabs are not.
_QUOTED = re.compile(r'(?<![^\t;,| \n])"(?:[^"]++|"")*+"')
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]*\n', re.IGNORECASE)
_OPENING_QUOTE = re.compile(r'(?<![^\t\n]) *+(?:"(?:[^"]++|"")*+(?:" *(?![^\t\n])|\Z)|("[^"\t\n]*+"[^\t\n]++))')
_SAMPLE_CHARACTERS = 200_000
_SEPARATING_COMMA = re.compile(r",(?! )(?!(?<=[0-9],)[0-9]{1,3}(?![0-9,]))")  # Not as in "Comb, large" or "1,5 l".
_SPMF_OTHERS = {
    r"(?:(?:<[0-9]+>|[0-9]+(?:\[[0-9]+\])?|-1) ++)*-1 ++-2(?: ++\S++)?": (
        "holds SPMF sequences, in which -1 ends a step and -2 a sequence, and these are no baskets. For rules about "
        "what follows what, save a row for each item with its sequence and time, and see docs/later.md."
    ),
    r"[0-9]++(?: [0-9]++)++:[0-9]++:[0-9]++(?: [0-9]++)++": (
        "holds SPMF transactions with utilities. Save a row for each item with its basket and its utility."
    ),
}
SPMF = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s*+[#%][^\r\n]*+)*+\s*+@(?:CONVERTED_FROM_|ITEM=)")
_REMARK = re.compile(r"^[ \t]*+[@#%].*", re.MULTILINE)
_NAMED_ITEM = re.compile(r"@ITEM=([0-9]+)=(.+)")
_TYPE = r"(?:d|c|s|t|discrete|continuous|string|time|basket|[^\t\n ]++(?: [^\t\n ]++)++)"
_ROLES = r"(?:(?:class|meta|ignore|weight|[cmiw]|[^\t\n =]++=[^\t\n ]*+) *+)*+"
_TYPE_ROWS = re.compile(rf"(\s*+[^\n]++\n){_TYPE}(?:\t{_TYPE})*+\t*+\n{_ROLES}(?:\t{_ROLES})*+\n")
_TYPE_WORD = re.compile(r"[\t\n](?:d|c|discrete|continuous)[\t\n]|\n\t*\n|\bclass\b")


class Delimited(Grid):
    delimiter: str

    def __init__(self, file: Stored, description: Description, suffix: str) -> None:
        super().__init__(file.name, description)
        self._file, self._suffix = file, suffix
        self._skip = description.skip_rows
        self.default_layout = "baskets" if suffix == ".dat" else None
        # The limit is the whole process's, so it is only ever raised.
        csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_LINE_CHARACTERS))
        with reading(self._blocks()) as blocks:
            sample = next((block.text for block in blocks if block.text.strip()), "")[:_SAMPLE_CHARACTERS]
        sample = sample[: sample.rfind("\n") + 1] or sample
        self._refuse_spmf_others(sample)
        declared = _DECLARED.match(sample)
        self._skip += bool(declared)
        self.delimiter = declared[1] if declared else self._choose_delimiter(sample, suffix)

    def described_as(self, description: Description) -> "Delimited":
        return type(self)(self._file, description, self._suffix)

    def _refuse_spmf_others(self, sample: str) -> None:
        lines = [line for line in map(str.strip, sample.split("\n")[:50]) if line and line[0] not in "@#%"]
        for pattern, problem in _SPMF_OTHERS.items():
            if 2 * sum(re.fullmatch(pattern, line) is not None for line in lines) > len(lines):
                raise InputError(f"{self.name} {problem}")

    def _choose_delimiter(self, sample: str, suffix: str) -> str:
        lines = [line for line in _QUOTED.sub("0", sample).split("\n") if line.strip()]
        candidates = _CANDIDATES
        if self.description.delimiter is not None:
            given = separator_of(self.description, single=self.description.items is None)
            # With --items, a delimiter that is not in the header can only be meant for the lists.
            if self.description.items is None or (len(given) == 1 and lines and given in lines[0] and given != " "):
                return given
            candidates = candidates.replace(given, "")
        if suffix == ".tsv" and "\t" in candidates and (self.ragged or "\t" in sample):
            return "\t"
        counts = {mark: sum(mark in line for line in lines) for mark in candidates}
        best, second, *_ = sorted(counts, key=lambda mark: -counts[mark])
        numbers_only = re.fullmatch(r"[0-9 \t\n]*", sample) is not None
        if (suffix == ".dat" and not counts[best]) or (numbers_only and re.search(r"\d +\d", sample)):
            return " "
        if not counts[best]:
            return "," if "," in candidates else best
        is_rival = best != "\t" and 2 * counts[second] > counts[best]
        if self.ragged and is_rival and (second != "," or _SEPARATING_COMMA.search(sample)):
            self.ambiguity = (
                f"Most lines of {self.name} hold both {best!r} and {second!r}. "
                f"Pass --delimiter {best!r} or --delimiter {second!r} to say which separates the items."
            )
        return best

    def records(self, width: int = 0) -> Iterator[Rows]:
        rest = TextBlock("", 0)
        for text, line in self._blocks():
            if self.delimiter == " ":
                text = text.replace("\t", " ")
            elif width and not rest.text and (cells := self._split(text, width)):
                yield Rows(cells, range(line, line + len(cells)))
                continue
            block = TextBlock(rest.text + text, rest.line or line)
            # Only a quote can close an open one, and parsing the cell again with each block would take seconds.
            rows, rest = (Rows([], []), block) if rest.text and '"' not in text else self._parse(block)
            if len(rest.text) > MAX_LINE_CHARACTERS:
                break
            yield rows
        if rest.text:
            raise self.error(rest.line, 'a quote is never closed. Close it, and write a quote inside a cell as "".')

    def _blocks(self) -> Iterator[TextBlock]:
        return self._file.blocks(self._skip)

    def _split(self, text: str, width: int) -> ByColumn | None:
        """Lines of `width` cells with no quotes, as columns. Building no list per row makes this the fast way."""
        if '"' in text:
            return None
        length = text.count("\n")
        cells = text.replace("\n", f"{self.delimiter}\n{self.delimiter}").split(self.delimiter)[:-1]
        if len(cells) != length * (width + 1) or cells[width :: width + 1].count("\n") != length:
            return None
        return ByColumn([cells[position :: width + 1] for position in range(width)], length)

    def _reader(self, text: str) -> "Reader":
        return csv.reader(io.StringIO(text, "\n"), delimiter=self.delimiter, skipinitialspace=True, strict=True)

    def _parse(self, block: TextBlock) -> tuple[Rows, TextBlock]:
        """The whole rows of a block, and the start of one whose quote is still open."""
        try:
            cells = list(reader := self._reader(block.text))
            if reader.line_num == len(cells):
                return Rows(cells, range(block.line, block.line + len(cells))), TextBlock("", 0)
        except csv.Error:
            text = self._without_padding(_with_whole_quotes(block.text) if self.delimiter == "\t" else block.text)
            block = TextBlock(text, block.line)
        return self._parse_by_row(block)

    def _without_padding(self, text: str) -> str:
        """The csv module allows spaces before a quoted cell, but not after it."""
        if self.delimiter == " ":
            return text
        mark = re.escape(self.delimiter)
        return re.sub(rf'(?<![^{mark}\n]) *+("(?:[^"]++|"")*+(?:"|\Z))(?:(?!{mark})[ \t])*', r"\1", text)

    def _parse_by_row(self, block: TextBlock) -> tuple[Rows, TextBlock]:
        reader = self._reader(block.text)
        cells, lines, done = [], [], 0
        try:
            for row in reader:
                cells.append(row)
                lines.append(block.line + done)
                done = reader.line_num
        except csv.Error as error:
            if "end of data" in str(error):
                return Rows(cells, lines), TextBlock(block.text.split("\n", done)[-1], block.line + done)
            raise self.error(
                block.line + done,
                'a quote is not closed where its cell ends. Close it, and write a quote inside a cell as "".',
            ) from None
        return Rows(cells, lines), TextBlock("", 0)


class Spmf(Delimited):
    """SPMF's transactions: numbered items, below lines that name them."""

    def _blocks(self) -> Iterator[TextBlock]:
        for text, line in super()._blocks():
            self.labels.update((item, clean(name)) for item, name in _NAMED_ITEM.findall(text))
            yield TextBlock(_REMARK.sub("", text), line)


class Orange(Delimited):
    """Orange's .tab: the header may be followed by a row of types and a row of roles."""

    def _blocks(self) -> Iterator[TextBlock]:
        for number, (text, line) in enumerate(super()._blocks()):
            if not number and (rows := _TYPE_ROWS.match(text)) and _TYPE_WORD.search(text, rows.end(1) - 1, rows.end()):
                text = f"{rows[1]}\n\n{text[rows.end() :]}"  # Blank lines keep the numbers of the others.
            yield TextBlock(text, line)


def _with_whole_quotes(text: str) -> str:
    """Most programs do not quote between tabs, so there "Deluxe" mug is a cell as it stands."""
    return _OPENING_QUOTE.sub(lambda cell: '"' + cell[1].replace('"', '""') + '"' if cell[1] else cell[0], text)
