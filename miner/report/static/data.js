// The items, rules and itemsets, from what script_data.py sends. Their fields have the names of the CSV's columns.

const data = JSON.parse($("data").textContent);
const { words, versions, noun, sides } = data;
const units = `${words.unit}s`;
const amount = amountIn(data.places);

// What people type lacks the accents and the quotes of what is printed, or has others.
const plainQuotes = (text) => text.replace(/[‘’‚‛′`´]/g, "'").replace(/[“”„‟″«»「」＂]/g, '"');
const fold = (text) => plainQuotes(text).normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replace(/\s+/g, " ").trim();

function records(table) {
  const fields = Object.entries(table);
  return fields[0][1].map((_, at) => {
    const record = {};
    for (const [name, column] of fields) record[name] = column[at];
    return record;
  });
}

const items = records(data.items);
for (const item of items) {
  item.label ??= item.code;
  item.name ??= item.label;
  item.quoted ??= item.code;
  item.searched = [item.label, item.code, item.name].map(fold);
}
const itemByCode = new Map(items.map((item) => [item.code, item]));

const knownSides = new Map();
function side(indexes) {
  const key = indexes.join();
  if (!knownSides.has(key)) {
    const members = indexes.map((index) => items[index]);
    knownSides.set(key, { key, items: members, text: members.map((item) => item.name).join(" + ") });
  }
  return knownSides.get(key);
}

function withSides(some, keys) {
  for (const row of some) for (const key of keys) row[key] = side(row[key]);
  return some;
}

// What the table lists, strongest first.
const rows = withSides(records(data.rows), sides);
const rules = noun === "rule" ? rows : [];
const ruleById = new Map([...withSides(records(data.linked), ["antecedent", "consequent"]), ...rules].map((rule) => [rule.id, rule]));
const onThisPage = rows.length < data.total ? " on this page" : "";

// A trend has an entry for each version, with its figures as they are shown, or null where that version lacks them.
// It is empty where the page has no room for it.
const TREND = ["support_count", "support", "confidence", "usual_rate", "lift"];
const trendOf = ({ trend }) => trend.map((then) => then && Object.fromEntries(then.split(" ").map((text, at) => [TREND[at], text])));
