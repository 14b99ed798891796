// The filters and the table. The charts follow the filters.

const PAGE_ROWS = 20;
const bounded = columns.filter((column) => column.write);
const FILTERS = ["search", "side", "dot", ...bounded.map((column) => column.key)];
const NO_FILTERS = Object.fromEntries([...FILTERS, "page"].map((key) => [key, ""]));
const hasTrend = rules.length > 0 && versions.length > 1;
let matching = rows;

const activeBounds = () => bounded.filter(({ key }) => view[key] && Number.isFinite(+view[key]));
const sortColumn = () => columns.find(({ key }) => key === view.sort) ?? (rules.length ? COLUMNS.extra : COLUMNS.count);
const isAscending = () => (view.order ? view.order === "up" : !sortColumn().write);
const listed = () => sorted(matching, sortColumn(), isAscending());
const pageCount = () => Math.ceil(matching.length / PAGE_ROWS);
const pageNumber = () => Math.max(1, Math.min(parseInt(view.page) || 1, pageCount()));

function applyFilters() {
  const [text, bounds] = [view.search ?? "", activeBounds()];
  const tests = [searchFor(text, view.side), ...bounds.map((column) => atLeast(column, view[column.key]))];
  if (view.dot) tests.push((row) => row.spot === view.dot);
  matching = rows.filter((row) => tests.every((test) => test(row)));

  $("side").value = sides.includes(view.side) ? view.side : "";
  for (const input of $("controls").querySelectorAll("input")) {
    // Setting a field that is being typed in would move its caret, or wipe a number that is not whole yet.
    if (input.value !== (view[input.name] ?? "")) input.value = view[input.name] ?? "";
  }
  const conditions = [
    ...(text.trim() ? [`“${text.trim()}”${rules.length ? ` ${$("side").selectedOptions[0].text}` : ""}`] : []),
    ...bounds.map(({ key, title, isShare }) => `${title.toLowerCase()} at least ${view[key]}${isShare ? "%" : ""}`),
    ...(view.dot ? ["on one dot of the plot"] : []),
  ];
  const all = counted(rows.length, noun) + onThisPage;
  const found = conditions.length ? `${matching.length ? counted(matching.length) : "None"} of ${all}` : all;
  $("matches").textContent = found + (view.dot ? ", on one dot" : "");
  $("conditions").textContent = conditions.length ? `${found}: ${conditions.join("; ")}.` : `${found}.`;
  $("hint").hidden = matching.length || !termsOf(text).some((term) => !term.size) || !fold(text).includes(" ") || text.includes(",");
  $("clear").hidden = !conditions.length;
  $("results").hidden = $("download").disabled = !matching.length;
}

function drawRows(some) {
  const trend = (rule) => (hasTrend ? numberCell(sparkline(rule), "Trend") : []);
  $("table").tBodies[0].replaceChildren(...some.map((row) => tableRow(row, columns, trend(row))));
}

function drawPage() {
  const first = (pageNumber() - 1) * PAGE_ROWS;
  const page = listed().slice(first, first + PAGE_ROWS);
  drawRows(page);
  columns.forEach((column, at) => $("table").rows[0].cells[at].setAttribute(
    "aria-sort", column !== sortColumn() ? "none" : isAscending() ? "ascending" : "descending"));
  $("range").textContent = `${counted(first + 1)}–${counted(first + page.length)} of ${counted(matching.length)}`;
  $("back").disabled = first === 0;
  $("forward").disabled = pageNumber() >= pageCount();
}

function sortBy(column) {
  const ascending = column === sortColumn() ? !isAscending() : !column.write;
  show({ sort: column.key, order: ascending ? "up" : "down", page: "" });
}

// The controls stay at the top of the window, where the browser does not count them as covering anything.
function uncover(element) {
  const covered = $("controls").getBoundingClientRect().bottom - element.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, -covered - 4);
}

function turnPage(by) {
  show({ page: String(pageNumber() + by) });
  uncover($("table"));
}

function startExplorer() {
  $("bounds").append(...bounded.map(({ key, title, isShare }) =>
    html("label", {}, title, html("input", { name: key, type: "number", step: "any", autocomplete: "off" }), isShare ? "%" : "")));
  $("table").tHead.append(html("tr", {},
    columns.map((column) => heading(column, html("button", { onclick: () => sortBy(column) }, column.title))),
    hasTrend ? html("th", { class: "number" }, "Confidence trend") : []));
  $("controls").oninput = ({ target }) => show({ [target.name]: target.value, page: "" });
  $("clear").onclick = () => {
    show(NO_FILTERS, { step: true });
    $("download").focus({ preventScroll: true }); // This button is now hidden.
  };
  $("download").onclick = () => download(listed());
  $("back").onclick = () => turnPage(-1);
  $("forward").onclick = () => turnPage(1);
  // A browser may scroll after the event. A click must not move the row from under the pointer.
  $("results").addEventListener("focusin", ({ target }) =>
    target.matches(":focus-visible") && requestAnimationFrame(() => uncover(target)));
  // Paper has no pager.
  addEventListener("beforeprint", () => drawRows(listed()));
  addEventListener("afterprint", drawPage);

  watch(FILTERS, applyFilters);
  watch([...FILTERS, "sort", "order", "page"], drawPage);
  if (rules.length) {
    const drawDots = scatterPlot();
    watch(FILTERS, () => drawDots(matching));
    watch(FILTERS, () => drawGraph(matching));
  }
  $("explorer").hidden = false;
}
