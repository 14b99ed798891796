// Rows as CSV, under the names that `--format csv` gives their columns.

// A spreadsheet runs a formula even in quotes, and turns a code like 007, 1e5 or 3-4 into a number or date.
function csvText(text) {
  const isFormula = /^\s*[=+\-@]|^[\t\r]/.test(text);
  const wouldChange = /^\d[\d.,:/e-]*$/i.test(text) && !/^(0|[1-9]\d{0,10})$/.test(text);
  return `"${isFormula || wouldChange ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

const csvList = (key, part) => (row) => csvText(row[key].items.map((item) => item[part]).join(", "));

function csvFields() {
  const figures = data.figures.map((key) => [key, (row) => (key === "basket_count" ? data.baskets : row[key] ?? "")]);
  return rules.length ? [
    ["rule_id", (rule) => csvText(rule.id)],
    ...sides.map((key) => [key, csvList(key, "code")]),
    ...sides.map((key) => [`${key}_labels`, csvList(key, "label")]),
    ...figures,
  ] : [["items", csvList("items", "code")], ["labels", csvList("items", "label")], ...figures];
}

function download(some) {
  const fields = csvFields();
  const lines = [fields.map(([name]) => name), ...some.map((row) => fields.map(([, read]) => read(row)))];
  // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines.map((line) => `${line.join()}\r\n`)], { type: "text/csv" }));
  html("a", { href, download: `${data.name}-${noun}s-v${versions.at(-1).number}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
