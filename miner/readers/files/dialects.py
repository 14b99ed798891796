"""Delimited text as other miners save it, with lines that describe the data."""

import re
from collections.abc import Iterator

from miner.readers.files.delimited import Delimited
from miner.readers.files.streams import TextBlock
from miner.readers.text import clean

SPMF = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s*+[#%][^\r\n]*+)*+\s*+@(?:CONVERTED_FROM_|ITEM=)")
_REMARK = re.compile(r"^[ \t]*+[@#%].*", re.MULTILINE)
_NAMED_ITEM = re.compile(r"@ITEM=([0-9]+)=(.+)")
_TYPE = r"(?:d|c|s|t|discrete|continuous|string|time|basket|[^\t\n ]++(?: [^\t\n ]++)++)"
_ROLES = r"(?:(?:class|meta|ignore|weight|[cmiw]|[^\t\n =]++=[^\t\n ]*+) *+)*+"
_TYPE_ROWS = re.compile(rf"(\s*+[^\n]++\n){_TYPE}(?:\t{_TYPE})*+\t*+\n{_ROLES}(?:\t{_ROLES})*+\n")
_TYPE_WORD = re.compile(r"[\t\n](?:d|c|discrete|continuous)[\t\n]|\n\t*\n|\bclass\b")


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
