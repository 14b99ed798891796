// One product: its share and trend, what goes with it, and what leads to it.

const PRODUCT_ROWS = 6;

// The rows with the product on this side. The simplest come first, since they say most about the product itself.
function productTable(item, key, title, none) {
  const size = (row) => sides.reduce((sum, each) => sum + row[each].items.length, 0);
  const found = rows.filter((row) => row[key].items.includes(item))
    .sort((a, b) => size(a) - size(b) || b.confidence - a.confidence)
    .filter((row) => size(row) > 1);
  const shown = columns.filter((column) => !["size", "extra", rules.length && "support"].includes(column.key));
  const inTable = { ...NO_FILTERS, search: `"${item.name}"`, ...(rules.length ? { side: key } : { size: "2" }) };
  return html("div", { id: `product-${key}` }, html("h3", {}, title), !found.length ? note(none) : [
    html("table", { class: "stacks" },
      html("thead", {}, html("tr", {}, shown.map((column) => heading(column)))),
      html("tbody", {}, found.slice(0, PRODUCT_ROWS).map((row) => tableRow(row, shown)))),
    note(found.length > PRODUCT_ROWS ? `The first ${PRODUCT_ROWS} of ` : "", `${counted(found.length, noun)}${onThisPage}. `,
      fill(link(inTable, "Show in the table"), { class: "screen" })),
  ]);
}

function productTables(item) {
  if (!rules.length) return productTable(item, "members", words.follows, `No itemset${onThisPage} has it with another item.`);
  return [
    productTable(item, "antecedent", words.follows, `No rule${onThisPage} starts from it.`),
    productTable(item, "consequent", "What leads to it", `No rule${onThisPage} leads to it.`),
  ];
}

function productShare(item, now) {
  if (!now) return note(`This version does not hold the number of ${units} ${words.having} it.`);
  return html("p", { class: "lead" },
    `${words.unit === "basket" ? "In" : "Bought by"} ${counted(now.count)} of ${counted(versions.at(-1).baskets, words.unit)}: ${percent(now.support)}.`,
    item.value === undefined ? "" : ` It was worth ${amount(item.value)} there.`);
}

function productTrend(trend) {
  if (versions.length === 1) return note("A trend needs a second version.");
  if (!trend.some(Boolean)) return [];
  return html("div", { class: "trend" },
    trendChart(trend, ["support"], `Share of ${units}`, Math.min(520, $("product").clientWidth)),
    historyTable(trend, [COLUMNS.count, { ...COLUMNS.support, title: "Share" }], "none counted"));
}

function drawProduct() {
  const item = items.find(({ code }) => code === view.product);
  $("pick").value = item?.name ?? "";
  $("product").hidden = !view.product;
  if (!view.product) return;
  $("product").replaceChildren(html("button", { class: "close screen", onclick: () => dismiss("product") }, "Close"));
  if (!item) return $("product").append(html("p", {}, "This page has no product ", html("bdi", {}, view.product), "."));

  const trend = item.history.map((count, at) => count && shareOf(count, versions[at]));
  fill($("product"), {},
    html("h2", {}, html("bdi", {}, item.name), codeNode(item)),
    productShare(item, trend.at(-1)), productTables(item), productTrend(trend));
}

// The code, where the name does not give it already.
function codeNode({ name, code }) {
  const isImplied = name.endsWith(`(${code})`) || name === code || /[\p{Cc}\p{Cf}]/u.test(code);
  return isImplied ? [] : [" ", html("bdi", { class: "muted code" }, code)];
}
