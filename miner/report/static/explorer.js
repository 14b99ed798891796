// The search and the table. The charts follow the search.

const PAGE_ROWS = 20;
const headings = [...document.querySelectorAll("th[data-sort]")];
const collator = new Intl.Collator(undefined, { numeric: true });
const isSide = (key) => key === "antecedent" || key === "consequent";
const state = { matching: rules, key: "extra", ascending: false, first: 0 };

// Every word must be in some name or raw item, or be the rule's id.
function search() {
  const words = fold($("search").value).split(/\s+/).filter(Boolean);
  const sides = isSide($("side").value) ? [$("side").value] : ["antecedent", "consequent"];
  const has = (rule, word) =>
    rule.id === word || sides.some((side) => rule[side].items.some((item) => item.searched.includes(word)));
  const matching = rules.filter((rule) => words.every((word) => has(rule, word)));
  const all = counted(rules.length, "rule") + (rules.length < data.ruleCount ? " on this page" : "");
  $("matches").textContent = words.length ? `${matching.length ? counted(matching.length) : "None"} of ${all}` : all;
  $("results").hidden = !matching.length;
  drawGraph(matching);
  highlightDots(matching);
  drawTable({ matching, first: 0 });
}

function ruleRow(rule) {
  const figures = [counted(rule.count), percent(rule.support), percent(rule.confidence), fixed(rule.lift), fixed(rule.extra, 1)];
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the same keystroke presses the dialog's Close button.
    showDetail(rule);
  };
  return html("tr", { tabindex: 0, onclick: () => showDetail(rule), onkeydown },
    html("td", {}, sideNode(rule.antecedent)), html("td", {}, sideNode(rule.consequent)),
    figures.map((text) => numberCell(text)), versions.length > 1 ? numberCell(sparkline(rule)) : []);
}

function drawTable(changes) {
  const { matching, key, ascending, first } = Object.assign(state, changes);
  const compare = isSide(key) ? (a, b) => collator.compare(a[key].text, b[key].text) : (a, b) => a[key] - b[key];
  const page = [...matching].sort(ascending ? compare : (a, b) => compare(b, a)).slice(first, first + PAGE_ROWS);
  $("table").tBodies[0].replaceChildren(...page.map(ruleRow));
  for (const heading of headings) {
    heading.setAttribute("aria-sort", heading.dataset.sort !== key ? "none" : ascending ? "ascending" : "descending");
  }
  $("range").textContent = `${counted(first + 1)}–${counted(first + page.length)} of ${counted(matching.length)}`;
  $("back").disabled = first === 0;
  $("forward").disabled = first + PAGE_ROWS >= matching.length;
}

for (const heading of headings) {
  const key = heading.dataset.sort;
  heading.onclick = () => drawTable({ key, ascending: key === state.key ? !state.ascending : isSide(key), first: 0 });
}
$("back").onclick = () => drawTable({ first: state.first - PAGE_ROWS });
$("forward").onclick = () => drawTable({ first: state.first + PAGE_ROWS });
$("search").oninput = $("side").onchange = search;

const highlightDots = drawScatter();
drawLegend();
search();
$("explorer").hidden = false;
