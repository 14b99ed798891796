// The filters and the table. The charts follow the filters.

const [PAGE_ROWS, PRINTED_ROWS] = [20, 200];
const bounded = columns.filter((column) => column.write);
const FILTERS = ["product", "search", "side", "exclude", "dot", ...bounded.map((column) => column.key)];
const NO_FILTERS = Object.fromEntries([...FILTERS, "page"].map((key) => [key, ""]));
const hasTrend = rules.length > 0 && versions.length > 1;
let matching = rows;

const activeBounds = () => bounded.filter(({ key }) => view[key] && Number.isFinite(+view[key]));
const sortColumn = () => columnFor(view.sort) ?? columnFor(rules.length ? "excess_baskets" : "support_count");
const isAscending = () => (view.order ? view.order === "up" : !sortColumn().write);
const listed = () => sorted(matching, sortColumn(), isAscending());
const pageCount = () => Math.ceil(matching.length / PAGE_ROWS);
const pageNumber = () => Math.max(1, Math.min(parseInt(view.page) || 1, pageCount()));

function applyFilters() {
  const [text, unwanted, bounds, product] = [view.search ?? "", view.exclude ?? "", activeBounds(), itemByCode.get(view.product)];
  const tests = [searchFor(text, view.side), leavingOut(unwanted), ...bounds.map((column) => atLeast(column, view[column.key]))];
  const picked = new Set([product]);
  if (product) tests.push((row) => holds(row, picked, !text.trim() && sides.includes(view.side) ? [view.side] : sides));
  if (view.dot) tests.push((row) => row.spot === view.dot);
  matching = rows.filter((row) => tests.every((test) => test(row)));

  $("side").value = sides.includes(view.side) ? view.side : "";
  for (const input of $("controls").querySelectorAll("input")) {
    // Setting a field that is being typed in would move its caret, or wipe a number that is not whole yet.
    if (input.value !== (view[input.name] ?? "")) input.value = view[input.name] ?? "";
  }
  const where = $("side").hidden ? "" : ` ${$("side").selectedOptions[0].text}`;
  const conditions = [
    ...(product ? [`with ${product.name}${text.trim() ? "" : where}`] : []),
    ...(text.trim() ? [`“${text.trim()}”${where}`] : []),
    ...(unwanted.trim() ? [`without “${unwanted.trim()}”`] : []),
    ...bounds.map(({ key, title, isShare }) => `${title.toLowerCase()} at least ${view[key]}${isShare ? "%" : ""}`),
    ...(view.dot ? ["on one dot of the plot"] : []),
  ];
  const all = counted(rows.length, noun) + onThisPage;
  const found = conditions.length ? `${matching.length ? counted(matching.length) : "None"} of ${all}` : all;
  $("matches").textContent = found + (product ? `, with ${product.name}` : "") + (view.dot ? ", on one dot" : "");
  const [total] = product?.lists.item ?? [0];
  const held = total ? rows.filter((row) => holds(row, picked)).length : 0;
  $("rest").hidden = held === total;
  $("rest").replaceChildren(...(held === total ? [] : [
    `This page holds ${counted(held)} of its ${counted(total, noun)}. `, commandNode(data.lists.item.command, product.quoted), " lists them all."]));
  document.body.classList.toggle("narrowed", conditions.length > 0);
  $("conditions").textContent = conditions.length ? `${found}: ${conditions.join("; ")}.` : `${found}.`;
  $("hint").hidden = matching.length || !termsOf(text).some((term) => !term.size) || !fold(text).includes(" ") || text.includes(",");
  $("clear").hidden = !conditions.length;
  $("results").hidden = $("download").disabled = !matching.length;
}

function drawRows(some) {
  const trend = (rule) => (hasTrend ? numberCell(rule.trend.length ? sparkline(rule) : "", "Trend") : []);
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
  show({ sort: column.key, order: ascending ? "up" : "down", page: "", at: "" });
}

// On a wide screen the controls stay at the top of the window, where the browser does not count them as covering anything.
function uncover(element) {
  const edge = getComputedStyle($("controls")).position === "sticky" ? $("controls").offsetHeight : 0;
  const covered = edge - element.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, -covered - 4);
}

// Fewer rows make the page shorter, and the rest of it would move up in their place.
function showFromControls(changes) {
  show({ ...changes, at: "" });
  if ($("results").hidden) return $("explorer").getBoundingClientRect().top < 0 && $("explorer").scrollIntoView();
  const isBelow = $("table").getBoundingClientRect().top > innerHeight - 150;
  if (isBelow && document.body.matches(".narrowed")) $("explorer").scrollIntoView();
  uncover($("table"));
}

const turnPage = (by) => showFromControls({ page: String(pageNumber() + by) });

function startExplorer() {
  $("bounds").append(...bounded.map(({ key, title, isShare }) =>
    html("label", {}, title, html("input", { name: key, type: "number", step: "any", autocomplete: "off" }), isShare ? "%" : "")));
  $("table").tHead.append(html("tr", {},
    columns.map((column) => heading(column, html("button", { onclick: () => sortBy(column) }, column.title))),
    hasTrend ? html("th", { class: "number" }, `${words.confidence} trend`) : []));
  $("controls").oninput = ({ target }) => showFromControls({ [target.name]: target.value, page: "" });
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
  // Paper has no pager. Thousands of rows would take a browser minutes to lay out.
  addEventListener("beforeprint", () => {
    if (!view.rule) drawRows(listed().slice(0, PRINTED_ROWS));
    $("unprinted").textContent = matching.length > PRINTED_ROWS ? `The first ${PRINTED_ROWS} are printed. Download CSV has them all.` : "";
  });
  addEventListener("afterprint", drawPage);

  watch(FILTERS, applyFilters);
  watch([...FILTERS, "sort", "order", "page"], drawPage);
  if ($("scatter")) {
    const drawDots = scatterPlot();
    watch(FILTERS, () => drawDots(matching));
    watch(FILTERS, () => drawGraph(matching));
  }
  $("explorer").hidden = false;
}
