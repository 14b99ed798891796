// Plain SVG. Inlining Bokeh or Plotly would add 1.3 or 4.7 MB to a page that is often under 200 KB.

// An axis for shares. `at` maps a share into 0 to 1.
function linearAxis(low, high) {
  if (high - low < high / 20) [low, high] = [low * 0.9, Math.min(1, high * 1.1)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 5));
  const step = power * [1, 2, 5, 10].find((factor) => (high - low) / (factor * power) <= 5.01);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  return { ticks, at: (share) => (share / step - first) / (last - first) };
}

function logAxis(low, high) {
  const ticks = [];
  for (let power = Math.floor(Math.log10(low)); power <= 0; power++) {
    ticks.push(...(high / low > 1000 ? [1] : high / low > 100 ? [1, 3] : [1, 2, 5]).map((factor) => factor * 10 ** power));
  }
  return {
    ticks: ticks.filter((tick) => tick >= low * 0.9 && tick <= high * 1.1),
    at: (share) => Math.log(share / (low * 0.9)) / Math.log((high * 1.1) / (low * 0.9)),
  };
}

const shareLabel = (share) => `${+(share * 100).toPrecision(6)}%`;
const byLift = (some) => [...some].sort((a, b) => a.lift - b.lift);
const extent = (values) => [Math.min(...values), Math.max(...values)];

// An empty chart with its grid, and the functions that place a value in it.
function chart(width, height, across, up, titles, acrossLabel = shareLabel) {
  const x = (value) => 50 + across.at(value) * (width - 70);
  const y = (value) => 30 + (1 - up.at(value)) * (height - 74);
  const node = svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": titles.join(" by ") },
    up.ticks.flatMap((tick) => [
      svg("line", { x1: 50, x2: width - 20, y1: y(tick), y2: y(tick) }),
      svg("text", { x: 42, y: y(tick) + 4, "text-anchor": "end" }, shareLabel(tick)),
    ]),
    across.ticks.map((tick) => svg("text", { x: x(tick), y: height - 24, "text-anchor": "middle" }, acrossLabel(tick))),
    svg("text", { y: 14 }, titles[0]),
    svg("text", { x: width - 10, y: height - 4, "text-anchor": "end" }, titles[1]));
  return { node, x, y };
}

// Draws every rule in grey, and returns a function that colours the given ones.
function drawScatter() {
  const [low, high] = extent(rules.map((rule) => rule.support));
  const wide = high / low > 8;
  const { node, x, y } = chart(400, 400, (wide ? logAxis : linearAxis)(low, high),
    linearAxis(...extent(rules.map((rule) => rule.confidence))), ["Confidence", `Support${wide ? " (log scale)" : ""}`]);
  const r = rules.length > 1000 ? 2.4 : rules.length > 100 ? 3.2 : 4.5;
  // Thousands of rules can share a spot. Only the one with the most lift would show, so only it is drawn.
  const place = (rule) => [x(rule.support), y(rule.confidence)].map(Math.round);
  const uppermost = (shown) => [...new Map(byLift(shown).map((rule) => [place(rule).join(), rule])).values()];
  const d = uppermost(rules).map((rule) => `M${place(rule)}h0`).join("");
  const dots = svg("g");
  $("scatter").append(fill(node, {}, svg("path", { class: "unmatched", d, "stroke-width": 2 * r - 1 }), dots));
  return (matching) => dots.replaceChildren(...byLift(uppermost(matching)).map((rule) => {
    const [cx, cy] = place(rule);
    return mark("circle", rule, { cx, cy, r, fill: liftColour(rule.lift) });
  }));
}

function drawLegend() {
  const steps = topLift > lowLift ? [0, 0.25, 0.5, 0.75].map((at) => lowLift * (topLift / lowLift) ** at) : [];
  const keys = new Map(lifts.length < rules.length ? [["≤ 1", 1]] : []);
  for (const lift of [...steps, topLift].filter((step) => step > 1)) {
    keys.set(fixed(lift, topLift < 2 ? 2 : 1) + (lift === topLift && lift < lifts.at(-1) ? "+" : ""), lift);
  }
  $("legend").append("Lift", ...[...keys].map(([text, lift]) =>
    html("span", {}, svg("svg", {}, svg("circle", { cx: 6, cy: 6, r: 6, fill: liftColour(lift) })), text)));
}

// One measure over the versions. The line breaks where a version lacks the rule.
function series(trend, measure, x, y, r) {
  const points = trend.map((then, at) => then && [x(at), y(then[measure])]);
  const d = points.map((point, at) => (point ? `${points[at - 1] ? "L" : "M"}${point}` : "")).join("");
  return svg("g", { class: `series ${measure}` },
    svg("path", { d }), points.filter(Boolean).map(([cx, cy]) => svg("circle", { cx, cy, r })));
}

// Spans at least 20 points of confidence, so that noise looks flat.
function sparkline(rule) {
  const trend = trendOf(rule);
  const [low, high] = extent(trend.filter(Boolean).map((then) => then.confidence));
  const x = (at) => 3 + (74 * at) / (trend.length - 1);
  const y = (share) => 10 - (16 * (share - (low + high) / 2)) / Math.max(high - low, 0.2);
  return svg("svg", { width: 80, height: 20, "aria-hidden": true }, series(trend, "confidence", x, y, 1.5));
}

function trendChart(trend, width) {
  const top = Math.max(...trend.filter(Boolean).flatMap((then) => [then.confidence, then.usual]));
  const across = { ticks: [...versions.keys()], at: (at) => (at + 0.5) / versions.length };
  const { node, x, y } = chart(width, 220, across, linearAxis(0, top),
    ["Confidence, and the usual rate (dashed)", "Version"], (at) => versions[at].number);
  return fill(node, {}, series(trend, "usual", x, y, 2.5), series(trend, "confidence", x, y, 3.5));
}
