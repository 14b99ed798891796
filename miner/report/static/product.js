// One product: its share and trend, and how each of its lists begins.

let productOpener = null;

// Its rules are then all that the table lists.
function openProduct(code) {
  if (!$("product").contains(document.activeElement)) productOpener = document.activeElement;
  show({ ...NO_FILTERS, product: code, rule: "", at: "" }, { step: true });
}

function closeProduct() {
  dismiss("product");
  (productOpener?.matches("a, input") && productOpener.checkVisibility() ? productOpener : $("pick")).focus();
}

function productTable(item, key) {
  const { title, command } = data.lists[key];
  const [total, first, offered] = item.lists[key] ?? [0, [], []];
  const found = first.map((place, at) => (offered.length ? { ...rows[place], consequent: side([offered[at]]) } : rows[place]));
  const shown = columns.filter((column) => !["size", "excess_baskets", rules.length && "support"].includes(column.key));
  const all = counted(total, key === "antecedent" ? "offer" : noun);
  const none = { antecedent: "No rule starts from it alone.", consequent: `No rule leads to it from one ${words.item}.` };
  return html("div", { id: `product-${key}` }, html("h3", {}, title),
    !found.length ? [] : html("table", { class: "stacks" },
      html("thead", {}, html("tr", {}, shown.map((column) => heading(column)))),
      html("tbody", {}, found.map((row) => tableRow(row, shown)))),
    !total ? note(none[key] ?? "There are none.") : found.length === total ? [] : note(
      found.length ? `The first ${found.length} of ${all}. ` : `This page has no room for its ${all}. `, commandNode(command, item.quoted), " has the rest."));
}

function productTables(item) {
  const [total] = item.lists.item ?? [0];
  if (!total) return note(`No ${noun} has it.`);
  const keys = Object.keys(data.lists).filter((key) => data.lists[key].title && (key !== "longer" || item.lists.longer));
  return [
    note(`It is in ${counted(total, noun)}. `, fill(link({ at: "explorer" }, "Show in the table"), { class: "screen" })),
    ...keys.map((key) => productTable(item, key)),
  ];
}

function productShare(item) {
  if (item.support_count === null) return [];
  return html("p", { class: "lead" },
    `${words.when ? "Bought by" : "In"} ${counted(item.support_count)} of ${counted(data.baskets, words.unit)}: ${percent(item.support)}.`,
    item.value === null ? "" : ` It was worth ${amount(item.value)} there.`);
}

function productTrend(item) {
  if (!item.trend.some(Boolean)) return [];
  return html("div", { class: "trend" },
    trendChart(trendOf(item), ["support"], `Share of ${units}`, Math.min(520, $("product").clientWidth)),
    historyTable(trendOf(item), { support_count: units[0].toUpperCase() + units.slice(1), support: "Share" }, "none counted"));
}

function drawProduct() {
  const item = itemByCode.get(view.product);
  $("pick").value = item?.name ?? "";
  $("product").hidden = !view.product;
  if (!view.product) return;
  $("product").replaceChildren(html("button", { class: "close screen", onclick: closeProduct }, "Close"));
  if (!item) return $("product").append(html("p", {}, `This page has no ${words.product} `, html("bdi", {}, view.product), "."));
  fill($("product"), {},
    html("h2", {}, html("bdi", {}, item.name), codeNode(item)),
    productShare(item), words.reading ? note(`${words.reading} ${data.caveat}`) : [], productTables(item), productTrend(item));
}

// The code, where the name does not give it already.
function codeNode({ name, label, code }) {
  const isImplied = name !== label || name === code || words.unit === "row" || /[\p{Cc}\p{Cf}]/u.test(code);
  return isImplied ? [] : [" ", html("span", { class: "muted code" }, "code ", html("bdi", {}, code))];
}
