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
const extent = (values) => [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];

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

// A rule's place on the colour scale, which is logarithmic. A rule with a lift of 1 or less has no colour.
// The scale stops short of the highest lifts, since a few outliers would leave every other rule pale.
const lifts = Float64Array.from(rules, (rule) => rule.lift).filter((lift) => lift > 1).sort();
const [lowLift, topLift] = [lifts[0], lifts[Math.floor(lifts.length * 0.95)]];
function coloured(lift, kind = "") {
  const at = topLift > lowLift ? Math.min(1, Math.log(lift / lowLift) / Math.log(topLift / lowLift)) : 0.5;
  return lift > 1 ? { class: `lift ${kind}`, "--lift": at } : { class: `chance ${kind}` };
}

// Most marks are never pointed at, so a tooltip waits until then.
const tooltip = (text) => ({ onpointerenter: ({ target }) => target.firstChild ?? target.append(svg("title", {}, text())) });

// A line or dot that stands for one rule.
function mark(tag, rule, attributes) {
  const text = () => `${rule.antecedent.text} → ${rule.consequent.text}\n`
    + `support ${percent(rule.support)}, confidence ${percent(rule.confidence)}, lift ${fixed(rule.lift)}`;
  return svg(tag, { ...attributes, ...coloured(rule.lift, "mark"), ...tooltip(text), "data-rule": rule.id });
}

const shareIn = (text) => parseFloat(text) / 100;

// One measure over the versions. The line breaks where a version lacks the rule.
function series(trend, measure, x, y, r) {
  const points = trend.map((then, at) => then && [x(at), y(shareIn(then[measure]))]);
  const d = points.map((point, at) => (point ? `${points[at - 1] ? "L" : "M"}${point}` : "")).join("");
  return svg("g", { class: `series ${measure}` },
    svg("path", { d }), points.filter(Boolean).map(([cx, cy]) => svg("circle", { cx, cy, r })));
}

// Spans at least 20 points of confidence, so that noise looks flat.
function sparkline(rule) {
  const trend = trendOf(rule);
  const [low, high] = extent(trend.filter(Boolean).map((then) => shareIn(then.confidence)));
  const x = (at) => 3 + (74 * at) / (trend.length - 1);
  const y = (share) => 10 - (16 * (share - (low + high) / 2)) / Math.max(high - low, 0.2);
  return svg("svg", { class: "spark", viewBox: "0 0 80 20", "aria-hidden": true }, series(trend, "confidence", x, y, 1.5));
}

// The last of `shown` is the subject, and any before it are there to compare it with.
function trendChart(trend, shown, title, width) {
  const top = Math.max(...trend.filter(Boolean).flatMap((then) => shown.map((measure) => shareIn(then[measure]))));
  const across = { ticks: [...versions.keys()], at: (at) => (at + 0.5) / versions.length };
  const { node, x, y } = chart(width, 220, across, linearAxis(0, top), [title, "Version"], (at) => versions[at].number);
  return fill(node, {}, shown.map((measure) => series(trend, measure, x, y, measure === shown.at(-1) ? 3.5 : 2.5)));
}
