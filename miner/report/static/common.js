// The rules, and how their names and numbers are written. Text enters the page only as text nodes.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);

const fold = (text) => text.normalize("NFKC").toLowerCase();
const items = data.items.map(([item, name]) => ({ name, searched: fold(`${name}\n${item}`) }));
const versions = data.versions.map(([number, made, baskets]) => ({ number, made, baskets }));

function measures([count, ifCount, thenCount], { baskets }) {
  return {
    count, ifCount, thenCount,
    support: count / baskets,
    confidence: count / ifCount,
    usual: thenCount / baskets,
    lift: (count * baskets) / (ifCount * thenCount),
    extra: (count * baskets - ifCount * thenCount) / baskets,
  };
}

function side(indexes) {
  const members = indexes.map((index) => items[index]);
  return { key: indexes.join(), items: members, text: members.map((item) => item.name).join(" + ") };
}

// Strongest first. A rule's history has its counts in each version, or null where that version lacks it.
const rules = data.rules.map(([id, antecedent, consequent, ...history]) => ({
  id, history, antecedent: side(antecedent), consequent: side(consequent), ...measures(history.at(-1), versions.at(-1)),
}));
const trendOf = (rule) => rule.history.map((counts, at) => counts && measures(counts, versions[at]));

// These write numbers as figures.py does.
const fixed = (number, places = 2) => number.toFixed(places).replace(/\d+/, (whole) => (+whole).toLocaleString("en"));
const counted = (number, noun) => fixed(number, 0) + (noun ? ` ${noun}${number === 1 ? "" : "s"}` : "");
function percent(share) {
  if (share === 0 || share === 1) return `${share * 100}%`;
  return `${fixed(Math.min(share * 100, 99.9), Math.max(1, 1 - Math.floor(Math.log10(share * 100))))}%`;
}

function fill(node, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children.flat());
  return node;
}
const html = (tag, ...rest) => fill(document.createElement(tag), ...rest);
const svg = (tag, ...rest) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);
const numberCell = (content, tag = "td") => html(tag, { class: "number" }, content);
const sideNode = (side) =>
  html("span", { class: "side" }, side.items.flatMap((item) => [" + ", html("bdi", {}, item.name)]).slice(1));

// Pale to dark on a log scale, so that it also reads in grey. A rule that does not beat chance has no colour.
// The scale stops short of the highest lifts, since a few outliers would leave every other rule pale.
const lifts = Float64Array.from(rules, (rule) => rule.lift).filter((lift) => lift > 1).sort();
const [lowLift, topLift] = [lifts[0], lifts[Math.floor(lifts.length * 0.95)]];
function liftColour(lift) {
  const at = topLift > lowLift ? Math.min(1, Math.log(lift / lowLift) / Math.log(topLift / lowLift)) : 0.5;
  return lift <= 1 ? "#c9bfb2" : `hsl(${165 + 75 * at} ${48 + 14 * at}% ${68 - 44 * at}%)`;
}

// A line or dot that stands for a rule. Most are never pointed at, so the tooltip waits until then.
function mark(tag, rule, attributes) {
  const onpointerenter = ({ target }) => target.firstChild ?? target.append(svg("title", {},
    `${rule.antecedent.text} → ${rule.consequent.text}\n`,
    `support ${percent(rule.support)}, confidence ${percent(rule.confidence)}, lift ${fixed(rule.lift)}`));
  return svg(tag, { ...attributes, class: "mark", onpointerenter, onclick: () => showDetail(rule) });
}
