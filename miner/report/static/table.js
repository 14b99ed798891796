// The columns of rules and itemsets, and a row of them. One with `write` is a figure: it sorts, and takes a bound.

const COLUMNS = Object.fromEntries(Object.entries({
  antecedent: { title: words.antecedent },
  consequent: { title: words.consequent },
  members: { title: "Items" },
  size: { title: "Size", write: counted },
  count: { title: unitsTitle, write: counted },
  support: { title: "Support", write: percent, isShare: true },
  confidence: { title: "Confidence", write: percent, isShare: true },
  lift: { title: "Lift", write: fixed },
  extra: { title: `Extra ${units}`, write: (extra) => fixed(extra, 1) },
  value: { title: "Value", write: amount },
}).map(([key, column]) => [key, { key, ...column }]));

// Those that some row has a figure for.
const columns = Object.values(COLUMNS).filter(({ key }) => rows.some((row) => row[key] !== undefined));

function cell(row, { key, title, write }) {
  if (!write) return html("td", key === "consequent" ? { class: "then" } : {}, sideNode(row[key]));
  return numberCell(row[key] === undefined ? "–" : write(row[key]), title);
}

const heading = (column, ...content) => html("th", column.write ? { class: "number" } : {}, content.length ? content : column.title);

// main.js opens the rule of whatever has `data-rule`.
const tableRow = (row, shown, ...more) =>
  html("tr", row.id ? { tabindex: 0, "data-rule": row.id } : {}, shown.map((column) => cell(row, column)), ...more);

const collator = new Intl.Collator(undefined, { numeric: true });

// Ties keep their order, strongest first. A row with no figure comes last either way.
function sorted(some, { key, write }, ascending) {
  const compare = write ? (a, b) => a[key] - b[key] : (a, b) => collator.compare(a[key].text, b[key].text);
  const lacks = (row) => row[key] === undefined;
  return [...some].sort((a, b) => lacks(a) - lacks(b) || (ascending ? compare(a, b) : compare(b, a)));
}
