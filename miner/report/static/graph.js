// The strongest rules as lines from antecedents to consequents. In two columns no name can cover
// another, which a force layout cannot promise, and names are HTML, so the browser fits any script.

const GRAPH_RULES = 20;
const NAME_END = 20; // Characters kept at each end of a long name.

// A rule repeats another if it rearranges its items, or swaps some and keeps the counts, as is common in dense data.
function repeats(rule, other) {
  const [mine, theirs] = [rule, other].map((each) => [...each.antecedent.items, ...each.consequent.items]);
  const shared = mine.filter((item) => theirs.includes(item)).length;
  const sameCounts = rule.support_count === other.support_count && rule.lift === other.lift;
  return shared === Math.max(mine.length, theirs.length) || (shared > 1 && sameCounts);
}

function strongest(matching) {
  const chosen = [];
  for (const rule of matching) {
    if (!chosen.some((other) => repeats(rule, other))) chosen.push(rule);
    if (chosen.length === GRAPH_RULES) break;
  }
  return chosen;
}

// Gives each node a row. Moving nodes towards the mean row of their neighbours untangles the lines.
function layOut(shown) {
  const [left, right] = [new Map(), new Map()];
  const nodeFor = (column, side) =>
    column.get(side.key) ?? column.set(side.key, { side, row: column.size, neighbours: [] }).get(side.key);
  const edges = shown.map((rule) => {
    const [from, to] = [nodeFor(left, rule.antecedent), nodeFor(right, rule.consequent)];
    from.neighbours.push(to);
    to.neighbours.push(from);
    return { rule, from, to };
  });
  const columns = [[...left.values()], [...right.values()]];
  const rows = Math.max(left.size, right.size);
  for (let sweep = 0; sweep < 12; sweep++) {
    const nodes = columns[sweep % 2];
    for (const node of nodes) {
      node.row = node.neighbours.reduce((sum, other) => sum + other.row, 0) / node.neighbours.length;
    }
    nodes.sort((a, b) => a.row - b.row);
    // A node with many lines gets more room.
    let above = 0;
    nodes.forEach((node, at) => {
      const wanted = Math.floor((rows * (above + node.neighbours.length / 2)) / edges.length);
      node.row = Math.min(Math.max(wanted, at ? nodes[at - 1].row + 1 : 0), rows - nodes.length + at);
      above += node.neighbours.length;
    });
  }
  return { columns, edges, rows };
}

// A long name keeps both its ends, and each place where it parts from another of `others`.
function shortened(name, others) {
  const letters = [...name];
  if (letters.length <= 3 * NAME_END) return name;
  const forks = others.map((other) => [...other]).map((other) => letters.findIndex((letter, at) => letter !== other[at]));
  const isKept = (at) => at < NAME_END || at >= letters.length - NAME_END || forks.some((fork) => Math.abs(at - fork) < NAME_END / 2);
  return letters.map((letter, at) => (isKept(at) ? letter : isKept(at - 1) ? "…" : "")).join("");
}

function drawGraph(matching) {
  const { columns, edges, rows } = layOut(strongest(matching));
  const names = [...new Set(columns.flat().flatMap((node) => node.side.items.map((item) => item.name)))];
  const lines = edges.map(({ rule, from, to }) => mark("path", rule, {
    d: `M0 ${from.row}C.5 ${from.row} .5 ${to.row} 1 ${to.row}`,
    "stroke-width": 1 + 6 * rule.confidence,
  }));
  const label = (node, column) => {
    const light = (on) => edges.forEach(({ from, to }, at) =>
      lines[at].classList.toggle("faint", on && from !== node && to !== node));
    const hover = { onpointerenter: () => light(true), onpointerleave: () => light(false) };
    const element = html("div", { class: column, title: node.side.text, ...hover }, sideNode(node.side, (item) => shortened(item.name, names)));
    element.style.gridRow = node.row + 2;
    return element;
  };
  const frame = { viewBox: `0 -.5 1 ${rows}`, preserveAspectRatio: "none", role: "img", "aria-label": "Graph of rules" };
  $("graph").style.gridTemplateRows = `auto repeat(${rows}, 1fr)`;
  $("graph").replaceChildren(
    html("p", { class: "if muted" }, words.antecedent), ...columns[0].map((node) => label(node, "if")),
    html("p", { class: "then muted" }, words.consequent), ...columns[1].map((node) => label(node, "then")),
    svg("svg", frame, lines));
  $("drawn").textContent = `The top ${counted(edges.length, "rule")}`;
}
