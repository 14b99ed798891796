"""What the page's script reads. Every figure is worked out before it gets here, and the script only shows it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from miner.records import VALUES, Measures, Sides
from miner.report.content import Content
from miner.report.figures import counted, fixed, moment, percent
from miner.report.names import Name
from miner.report.words import Words
from miner.text.shell import command_line, pasteable

_ITEM = "0ITEM0"  # Stands for a product in a command.

# For each of a product's lists: the command that gives all of it.
LISTS = {
    "antecedent": ("recommend", ""),
    "consequent": ("rules", "--max-size 2 --consequent"),
    "longer": ("rules", "--min-size 3 --item"),
    "members": ("itemsets", "--min-size 2 --item"),
    "item": (None, "--item"),
}
# Fields of the records, under the names and in the order of `--format csv`.
_RULE_FIGURES = (
    *("support_count", "antecedent_count", "consequent_count", "basket_count"),
    *("support", "confidence", "lift", "excess_baskets", *VALUES, "adjusted_lift"),
)
_ITEMSET_FIGURES = ("support_count", "basket_count", "support", "value")


def script_data(content: Content, names: Mapping[str, Name], words: Words, places: int) -> dict[str, Any]:
    """static/data.js reads this. `places` is the number of decimals that values show."""
    version, rows = content.version, content.rules or content.itemsets
    numbers = {item: number for number, item in enumerate(names)}
    sides = ("antecedent", "consequent") if content.rules else ("items",)
    known = _RULE_FIGURES if content.rules else _ITEMSET_FIGURES
    figures = tuple(name for name in known if any(getattr(row, name) is not None for row in rows))

    def side(items: Iterable[str]) -> list[int]:
        return [numbers[item] for item in items]

    def rules(some: Sequence[tuple[Sides, Measures]], fields: Iterable[str]) -> dict[str, list[Any]]:
        return {
            "id": [one.rule_id for one, _ in some],
            "antecedent": [side(one.antecedent) for one, _ in some],
            "consequent": [side(one.consequent) for one, _ in some],
            **_columns([measures for _, measures in some], fields),
            "usual_rate": [percent(measures.usual_rate) for _, measures in some],
            "trend": [list(map(_shown, content.trends.get(one.rule_id, ()))) for one, _ in some],
        }

    if content.rules:
        table = rules([(one, one) for one in content.rules], figures + ("case_share",) * bool(content.outcome))
    else:
        table = {"items": [side(one.items) for one in content.itemsets], **_columns(content.itemsets, figures)}
        table["size"] = [len(one.items) for one in content.itemsets]
    levels = version.settings.get("level", [])
    held = {one.rule_id for one in content.rules}
    changed = [(one, one.new or one.old) for some in content.changes.values() for one in some.listed]
    return {
        "words": asdict(words),
        "name": version.ruleset,
        "noun": "rule" if content.rules else "itemset",
        "total": version.rule_count or version.itemset_count,
        "places": places,
        "versions": [{"number": one.version, "made": moment(one.created_at)} for one in content.versions],
        "baskets": version.basket_count,
        "sides": sides,
        "figures": figures,
        "columns": [column for column in _headings(content, words) if column["key"] in table],
        "rows": {name: column for name, column in table.items() if name != "basket_count"},
        "linked": rules([(one, then) for one, then in changed if then and one.rule_id not in held], _RULE_FIGURES[:8]),
        "items": _items(content, names, numbers),
        "levels": [] if "item" in levels else levels,
        "hasAllItems": len(content.items) == content.item_count,
        "lists": _lists(content, words, any(item.startswith("-") for item in names)),
        "explain": command_line("explain", version.ruleset, _ITEM).split(_ITEM),
        "caveat": content.too_recent or "",
    }


def _columns(records: Sequence[Any], fields: Iterable[str]) -> dict[str, list[Any]]:
    """A value is sent as text, which keeps it exact."""
    cells = {name: [getattr(one, name) for one in records] for name in fields}
    return {name: [f"{one:f}" if isinstance(one, Decimal) else one for one in some] for name, some in cells.items()}


def _shown(then: Measures | None) -> str | None:
    if then is None:
        return None
    shares = (percent(share) for share in (then.support, then.confidence, then.usual_rate))
    return " ".join([counted(then.support_count), *shares, fixed(then.lift or 0)])


def _headings(content: Content, words: Words) -> list[dict[str, str]]:
    """A column with a `form` is a figure, which sorts and takes a minimum."""
    units = f"{words.unit}s"
    columns = [
        ("antecedent", words.antecedent, ""),
        ("consequent", words.consequent, ""),
        ("items", f"{words.item}s".capitalize(), ""),
        ("size", "Size", "count"),
        ("support_count", words.count, "count"),
        ("support", "Support", "share"),
        ("confidence", words.confidence, "share"),
    ]
    if content.outcome and content.rules:
        columns = [
            columns[0],
            ("antecedent_count", units.capitalize(), "count"),
            ("support_count", words.count, "count"),
            columns[-1],
            ("case_share", "Share of cases", "share"),
        ]
    columns += [
        ("lift", "Lift", "ratio"),
        ("adjusted_lift", "Adjusted lift", "ratio"),
        ("excess_baskets", f"Extra {'cases' if content.outcome else units}", "excess"),
        ("value", "Value", "amount"),
    ]
    return [dict(zip(("key", "title", "form"), column, strict=True)) for column in columns]


def _items(content: Content, names: Mapping[str, Name], numbers: Mapping[str, int]) -> dict[str, list[Any]]:
    """What equals the field before it is left out."""
    frequent = {one.items[0]: one for one in content.items}

    def trend(item: str) -> list[str | None]:
        each = zip(content.item_trends.get(item, ()), content.versions, strict=False)
        return [f"{counted(count)} {percent(count / one.basket_count)}" if count else None for count, one in each]

    def lists(item: str) -> dict[str, Any]:
        found = {key: one for key, some in content.lists.items() if (one := some.get(item))}
        return {key: [one.total, one.first, [numbers[other] for other in one.offered]] for key, one in found.items()}

    return {
        "code": list(names),
        "quoted": [quoted if (quoted := pasteable([item])) != item else None for item in names],
        "label": [name.label if name.label != item else None for item, name in names.items()],
        "name": [name.shown if name.shown != name.label else None for name in names.values()],
        **{
            field: column + [None] * (len(names) - len(frequent))  # The frequent items come first.
            for field, column in _columns(content.items, ("support_count", "support", "value")).items()
        },
        "trend": list(map(trend, names)),
        "lists": list(map(lists, names)),
    }


def _lists(content: Content, words: Words, like_flag: bool) -> dict[str, dict[str, Any]]:
    """The command of each list, as the text before and after its product. One with a title is shown."""
    version = content.version
    titles = {
        "antecedent": words.follows,
        "consequent": "What leads to it",
        "longer": f"Rules of three or more {words.item}s",
        "members": words.follows,
    }
    if content.outcome and content.rules:
        titles = {"item": "The rules that name it"}

    def command(key: str) -> list[str]:
        (verb, flag), flags = LISTS[key], f"--version {version.version} --format csv"
        if flag:
            return command_line(
                verb or ("rules" if content.rules else "itemsets"), version.ruleset, flags=f"{flags} {flag} {_ITEM}"
            ).split(_ITEM)
        stand_in = "-" * like_flag + _ITEM
        return command_line(str(verb), version.ruleset, stand_in, flags=flags).split(stand_in)

    return {key: {"title": titles.get(key), "command": command(key)} for key in content.lists}
