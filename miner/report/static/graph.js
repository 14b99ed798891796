// The strongest rules as lines from antecedents to consequents. In two columns no name can cover
// another, which a force layout cannot promise, and names are HTML, so the browser fits any script.

const GRAPH_RULES = 20;
const ROW_HEIGHT = 28;

// Rules on the same items mostly repeat each other.
function strongest(matching) {
  const chosen = new Map();
  for (const rule of matching) {
    const key = [...rule.antecedent.items, ...rule.consequent.items].map((item) => item.index).sort().join();
    if (!chosen.has(key)) chosen.set(key, rule);
    if (chosen.size === GRAPH_RULES) break;
  }
  return [...chosen.values()];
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
    nodes.forEach((node, at) => {
      node.row = Math.min(Math.max(node.row, at ? nodes[at - 1].row + 1 : 0), rows - nodes.length + at);
    });
  }
  return { columns, edges, rows };
}

function drawGraph(matching) {
  const { columns, edges, rows } = layOut(strongest(matching));
  const lines = edges.map(({ rule, from, to }) => mark("path", rule, {
    d: `M0 ${from.row}C.5 ${from.row} .5 ${to.row} 1 ${to.row}`,
    stroke: liftColour(rule.lift),
    "stroke-width": 1 + 6 * rule.confidence,
  }));
  const label = (node) => {
    const light = (on) => edges.forEach(({ from, to }, at) =>
      lines[at].classList.toggle("faint", on && from !== node && to !== node));
    const hover = { onpointerenter: () => light(true), onpointerleave: () => light(false) };
    const element = html("div", { title: node.side.text, ...hover }, sideNode(node.side));
    element.style.top = `${(100 * (node.row + 0.5)) / rows}%`;
    return element;
  };
  const [left, right] = columns.map((nodes) => html("div", {}, nodes.map(label)));
  const frame = { viewBox: `0 -.5 1 ${rows}`, preserveAspectRatio: "none", role: "img", "aria-label": "Graph of rules" };
  $("graph").replaceChildren(left, svg("svg", frame, lines), right);
  $("graph").style.height = `${rows * ROW_HEIGHT}px`;
  $("drawn").textContent = `The top ${counted(edges.length, "rule")}`;
}
