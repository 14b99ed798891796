// Making elements. Text enters the page only as text nodes.

const $ = (id) => document.getElementById(id);

// A function is a handler, and a name like --lift a CSS variable: the content security policy forbids `style`.
function fill(node, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat());
  return node;
}
const html = (tag, ...rest) => fill(document.createElement(tag), ...rest);
const svg = (tag, ...rest) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);
const note = (...children) => html("p", { class: "muted" }, ...children);
const link = (changes, ...children) => html("a", { href: `#${new URLSearchParams(changes)}` }, ...children);
const numberCell = (content, label) => html("td", { class: "number", "data-label": label }, content);

const commandNode = ([before, after], word) => html("code", { class: "command" }, before + word + after);

const sideNode = (side, named = (item) => item.name) =>
  html("span", { class: "side" }, side.items.flatMap((item) => [" + ", html("bdi", {}, named(item))]).slice(1));
