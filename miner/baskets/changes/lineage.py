"""Which columns of a query's tables hold the key of its rows.

A column holds the key if the query's rows with one key depend only on the table's rows with that key in the column.
Only then does a trigger on the column name every basket that a write changes. Each use of a column is a node, and a
link says: where this is the key, so is that. SQL that is not understood makes no link, which errs on the safe side.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import sqlglot
from sqlglot import exp

from miner.backends.base import StoreDatabase
from miner.backends.reads import CatalogEntry, Place


@dataclass(eq=False)
class _Node:
    name: str
    links: list["_Node"] = field(default_factory=list)
    # To the side of a LEFT JOIN or a subquery, which may have no row. From there, no link leads back.
    optional_links: list["_Node"] = field(default_factory=list)
    links_back: list["_Node"] = field(default_factory=list)


_Columns: TypeAlias = list[_Node]
_Inputs: TypeAlias = list[tuple[str, _Columns]]  # The items of one FROM, each with its alias.
_Scopes: TypeAlias = Sequence[_Inputs]  # The innermost comes first.
_Ctes: TypeAlias = Mapping[str, "tuple[exp.CTE, _Ctes] | None"]  # None inside a recursive one.
_UNKNOWN = "*"  # Stands for all the columns of a function such as json_each.


class _Unclear(Exception):
    pass


class Lineage:
    def __init__(self, database: StoreDatabase, query: str) -> None:
        self._database = database
        self._dialect = sqlglot.Dialect.get_or_raise(database.connection.dialect.name.removesuffix("ql"))
        self._uses: list[tuple[CatalogEntry, _Columns]] = []
        self.views: list[str] = []  # The definitions of those that the query reads.
        try:
            self._outputs = self._query(self._parsed(query), [], {})
        except (_Unclear, sqlglot.errors.SqlglotError, RecursionError):
            self._uses, self._outputs = [], []

    def holders(self, output: int) -> dict[Place, list[str]]:
        """For each table, the columns that hold this column of the query, wherever the query reads the table."""
        reached = _reached(self._outputs[output : output + 1])
        found: dict[Place, list[list[str]]] = defaultdict(list)
        for entry, nodes in self._uses:
            held = [name for name, node in zip(entry.columns, nodes, strict=True) if node in reached]
            found[entry.root].append(held)
        return {place: [one for one in uses[0] if all(one in use for use in uses)] for place, uses in found.items()}

    def named(self, root: Place) -> set[Place]:
        """The names by which the query reads a table: its own, or those of its partitions."""
        return {entry.place for entry, _ in self._uses if entry.root == root}

    def _parsed(self, text: str) -> exp.Expr:
        tree = sqlglot.parse_one(text, dialect=self._dialect)
        for name in tree.find_all(exp.Identifier):
            self._dialect.normalize_identifier(name)
        return tree.expression if isinstance(tree, exp.Create) else tree

    def _nodes(self, names: Sequence[str]) -> _Columns:
        return [_Node(self._dialect.normalize_identifier(exp.to_identifier(name, quoted=True)).name) for name in names]

    def _query(self, query: exp.Expr, outer: _Scopes, ctes: _Ctes) -> _Columns:
        if isinstance(query, exp.Values):
            self._subqueries(query, outer, ctes)
            return [_Node("") for _ in query.expressions[0].expressions]
        if not isinstance(query, exp.Query):
            raise _Unclear
        if query.ctes:
            ctes = {**ctes, **dict.fromkeys(cte.alias for cte in query.ctes if self._sees_all_ctes(query))}
            for cte in query.ctes:
                ctes = {**ctes, cte.alias: (cte, ctes)}
        if isinstance(query, exp.Select):
            outputs = self._select(query, outer, ctes)
        elif isinstance(query, exp.SetOperation):
            left, right = (self._query(side, outer, ctes) for side in (query.this, query.expression))
            outputs = [_Node(one.name, [one, other]) for one, other in _paired(left, right)]
        else:
            outputs = self._query(query.this, outer, ctes)
        is_cut = query.args.get("limit") or query.args.get("offset")
        return [_Node(one.name) for one in outputs] if is_cut else outputs

    def _sees_all_ctes(self, query: exp.Query) -> bool:
        return self._database.connection.dialect.name == "sqlite" or bool(query.args["with_"].args.get("recursive"))

    def _select(self, select: exp.Select, outer: _Scopes, ctes: _Ctes) -> _Columns:
        inputs: _Inputs = []
        scopes, everything = [inputs, *outer], list[_Node]()
        if first := select.args.get("from_"):
            everything = self._joined(first.this, select.args.get("joins") or [], scopes, ctes)
        if where := select.args.get("where"):
            for one, other in _equalities(where.this, scopes):
                if _is_among(other, inputs):  # A subquery's condition says nothing of the rows outside it.
                    (one.links if _is_among(one, inputs) else one.optional_links).append(other)
        for clause in select.iter_expressions():
            if not isinstance(clause, exp.From | exp.Join | exp.With):
                self._subqueries(clause, scopes, ctes)
        selected: list[tuple[str, _Node | None]] = []
        for cell in select.selects:
            if isinstance(cell, exp.Star):
                selected += [(node.name, node) for node in everything]
            elif isinstance(cell, exp.Column) and cell.is_star:
                selected += [(node.name, node) for alias, nodes in inputs if alias == cell.table for node in nodes]
            else:
                selected.append((cell.output_name, _resolved(cell.unalias(), [inputs])))
        groups = [{_grouped(one, inputs, selected) for one in group} for group in _groupings(select)]
        return [
            _Node(name, [node] if node and all(node in group for group in groups) else []) for name, node in selected
        ]

    def _joined(self, first: exp.Expr, joins: Sequence[exp.Join], scopes: _Scopes, ctes: _Ctes) -> _Columns:
        """Adds the items of a FROM to the innermost scope, and gives the columns that * stands for."""
        columns = self._input(first, scopes, ctes)
        for join in joins:
            added = self._joined(join.this, join.this.args.get("joins") or [], scopes, ctes)
            names = [one.name for one in join.args.get("using") or ()]
            if join.method == "NATURAL":
                names = [one.name for one in columns if _named(added, one.name)]
            pairs = [(a, b) for name in names if (a := _named(columns, name)) and (b := _named(added, name))]
            pairs += [(b, a) for a, b in pairs]
            if on := join.args.get("on"):
                pairs += _equalities(on, scopes[:1])
                self._subqueries(on, scopes, ctes)
            if join.side not in ("", "LEFT"):
                raise _Unclear
            for one, other in pairs:
                if not join.side:
                    one.links.append(other)
                elif other in added:
                    one.optional_links.append(other)
                elif one in added:
                    one.links_back.append(other)
            shared = [one for one in columns if one.name in names]
            if self._database.connection.dialect.name != "sqlite":  # Standard SQL puts the shared columns first.
                columns = [
                    *sorted(shared, key=lambda one: names.index(one.name)),
                    *(one for one in columns if one not in shared),
                ]
            columns = [*columns, *(one for one in added if one.name not in names)]
        return columns

    def _input(self, item: exp.Expr, scopes: _Scopes, ctes: _Ctes) -> _Columns:
        inner = item.this
        if isinstance(item, exp.Subquery) and not item.alias and not isinstance(inner, exp.Select | exp.SetOperation):
            return self._joined(inner, inner.args.get("joins") or [], scopes, ctes)  # Joins in brackets.
        if isinstance(item, exp.Table) and isinstance(inner, exp.Identifier):
            columns = self._table(item, ctes)
        elif isinstance(item, exp.Subquery | exp.Values):
            columns = self._query(item, scopes[1:], ctes)
        elif isinstance(item, exp.Lateral) and isinstance(inner, exp.Subquery):
            columns = self._query(inner, scopes, ctes)
        else:
            for part in item.iter_expressions():
                if not isinstance(part, exp.Join):
                    self._subqueries(part, scopes, ctes)
            columns = [_Node(_UNKNOWN)]
        columns = columns if _named(columns, _UNKNOWN) and len(columns) == 1 else _renamed(columns, item)
        scopes[0].append((item.alias_or_name, columns))
        return columns

    def _table(self, table: exp.Table, ctes: _Ctes) -> _Columns:
        if not table.db and table.name in ctes:
            if not (found := ctes[table.name]):
                raise _Unclear
            return _renamed(self._query(found[0].this, [], found[1]), found[0])
        if not (entry := self._database.catalog_entry((table.db or None, table.name))):
            raise _Unclear
        nodes = self._nodes(entry.columns)
        if entry.definition:
            self.views.append(entry.definition)
            for node, output in _paired(nodes, self._query(self._parsed(entry.definition), [], {})):
                node.links.append(output)
        else:
            self._uses.append((entry, nodes))
        return nodes

    def _subqueries(self, expression: exp.Expr, scopes: _Scopes, ctes: _Ctes) -> None:
        for node in expression.walk(prune=lambda one: isinstance(one, exp.Query)):
            if isinstance(node, exp.In) and node.args.get("field"):  # SQLite's `x IN table`.
                raise _Unclear
            if isinstance(node, exp.Query):
                for sought, output in zip(_sought_in(node), self._query(node, scopes, ctes), strict=False):
                    if one := _resolved(_uncast(sought), scopes):
                        one.optional_links.append(output)


def _reached(start: _Columns) -> set[_Node]:
    waiting, seen = [(node, True) for node in start], set[tuple[_Node, bool]]()
    while waiting:
        if (step := waiting.pop()) not in seen:
            seen.add(step)
            node, has_row = step
            waiting += [(one, has_row) for one in node.links + (node.links_back if has_row else [])]
            waiting += [(one, False) for one in node.optional_links]
    return {node for node, _ in seen}


def _equalities(condition: exp.Expr, scopes: _Scopes) -> Iterator[tuple[_Node, _Node]]:
    """Each pair of columns that the condition requires to be equal, both ways round."""
    condition = condition.unnest()
    if isinstance(condition, exp.And):
        for side in (condition.this, condition.expression):
            yield from _equalities(side, scopes)
    elif isinstance(condition, exp.EQ):
        one, other = (_resolved(_uncast(side), scopes) for side in (condition.this, condition.expression))
        if one and other:
            yield from ((one, other), (other, one))


def _uncast(expression: exp.Expr) -> exp.Expr:
    """A side of a comparison, without the cast to text that Postgres adds to any varchar."""
    while isinstance(expression, exp.Paren) or (isinstance(expression, exp.Cast) and expression.is_type("text")):
        expression = expression.this
    return expression


def _resolved(expression: exp.Expr, scopes: _Scopes) -> _Node | None:
    """The column that an expression is, if it is one."""
    expression = expression.unnest() if isinstance(expression, exp.Paren) else expression
    if isinstance(expression, exp.Column):
        for inputs in scopes:
            columns = [node for alias, nodes in inputs if expression.table in ("", alias) for node in nodes]
            if (found := _named(columns, expression.name)) or _named(columns, _UNKNOWN):
                return found
    return None


def _groupings(select: exp.Select) -> Iterator[list[exp.Expr]]:
    """What rows are grouped by, wherever one row's result depends on others. The key has to be in each list."""
    own = list(select.walk(prune=lambda one: one is not select and isinstance(one, exp.Query)))
    if group := select.args.get("group"):
        yield group.expressions
    elif any(isinstance(one, exp.AggFunc) and _is_aggregate(one) for one in own):
        yield []
    if (distinct := select.args.get("distinct")) and (on := distinct.args.get("on")):
        yield on.expressions or [on]
    # A window that only names another is judged by that one's definition.
    windows = (one for one in own if isinstance(one, exp.Window) and not one.args.get("alias"))
    yield from (window.args.get("partition_by") or [] for window in windows)


def _is_aggregate(call: exp.AggFunc) -> bool:
    is_scalar = isinstance(call, exp.Min | exp.Max) and call.expressions  # SQLite's max(a, b).
    return not is_scalar and not call.find_ancestor(exp.Window)


def _grouped(expression: exp.Expr, inputs: _Inputs, selected: Sequence[tuple[str, _Node | None]]) -> _Node | None:
    """The column that a term of GROUP BY names: by itself, by its position or by its alias."""
    if expression.is_int:
        return dict(enumerate(selected, 1)).get(int(expression.name), ("", None))[1]
    is_alias = isinstance(expression, exp.Column) and not expression.table
    return _resolved(expression, [inputs]) or (dict(selected).get(expression.name) if is_alias else None)


def _sought_in(query: exp.Query) -> list[exp.Expr]:
    """The x of `x IN (query)`."""
    if not isinstance(test := query.parent, exp.In) or query.arg_key != "query":
        return []
    return test.this.expressions if isinstance(test.this, exp.Tuple) else [test.this]


def _renamed(columns: _Columns, item: exp.Expr) -> _Columns:
    names = item.alias_column_names
    renamed = [_Node(name, [node]) for name, node in zip(names, columns, strict=False)]
    if names and _named(columns, _UNKNOWN):
        raise _Unclear
    return renamed + columns[len(renamed) :]


def _paired(some: _Columns, others: _Columns) -> Iterator[tuple[_Node, _Node]]:
    if len(some) != len(others) or _named([*some, *others], _UNKNOWN):
        raise _Unclear
    return zip(some, others, strict=True)


def _named(columns: _Columns, name: str) -> _Node | None:
    return next((node for node in columns if node.name == name), None)


def _is_among(node: _Node, inputs: _Inputs) -> bool:
    return any(node in nodes for _, nodes in inputs)
