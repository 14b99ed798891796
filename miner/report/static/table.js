// The columns of rules and itemsets, and a row of them. One with `write` is a figure: it sorts, and takes a bound.

const WRITERS = { count: counted, share: percent, ratio: fixed, excess: (number) => fixed(number, 1), amount };
const columns = data.columns.map(({ key, title, form }) => ({ key, title, write: WRITERS[form], isShare: form === "share" }));
const columnFor = (wanted) => columns.find(({ key }) => key === wanted);

function cell(row, { key, title, write }) {
  if (!write) return html("td", key === "consequent" ? { class: "then" } : {}, sideNode(row[key]));
  return numberCell(row[key] === null ? "–" : write(row[key]), title);
}

const heading = (column, ...content) => html("th", column.write ? { class: "number" } : {}, content.length ? content : column.title);

// main.js opens the rule of whatever has `data-rule`.
const tableRow = (row, shown, ...more) =>
  html("tr", row.id ? { tabindex: 0, "data-rule": row.id } : {}, shown.map((column) => cell(row, column)), ...more);

const collator = new Intl.Collator(undefined, { numeric: true });

// Ties keep their order, strongest first. A row with no figure comes last either way.
function sorted(some, { key, write }, ascending) {
  const compare = write ? (a, b) => a[key] - b[key] : (a, b) => collator.compare(a[key].text, b[key].text);
  const lacks = (row) => row[key] === null;
  return [...some].sort((a, b) => lacks(a) - lacks(b) || (ascending ? compare(a, b) : compare(b, a)));
}
