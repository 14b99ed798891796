// The items, rules and itemsets, from what script_data.py sends.

const data = JSON.parse($("data").textContent);
const { words } = data;
const units = `${words.unit}s`;
const unitsTitle = units[0].toUpperCase() + units.slice(1);

const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
const versions = data.versions.map(([number, made, baskets]) => ({ number, made, baskets }));

// A history has an entry for each version, which is null where that version lacks the count.
const items = data.items.map(([code, name, history, value]) => ({ code, name, history, value, searched: [fold(name), fold(code)] }));

const shareOf = (count, { baskets }) => ({ count, support: count / baskets });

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

// Its figures are those of the last version that holds it.
function readRule([id, antecedent, consequent, history, value, ifValue, thenValue]) {
  const last = history.findLastIndex(Boolean);
  return {
    id, history, last, value, ifValue, thenValue,
    antecedent: side(antecedent), consequent: side(consequent), ...measures(history[last], versions[last]),
  };
}

const rules = data.rules.map(readRule);
const ruleById = new Map([...data.linked.map(readRule), ...rules].map((rule) => [rule.id, rule]));
const trendOf = (rule) => rule.history.map((counts, at) => counts && measures(counts, versions[at]));
const itemsets = data.itemsets.map(([members, count, value]) =>
  ({ members: side(members), size: members.length, value, ...shareOf(count, versions.at(-1)) }));

// What the table lists, strongest first.
const [rows, noun, sides] = rules.length ? [rules, "rule", ["antecedent", "consequent"]] : [itemsets, "itemset", ["members"]];
const onThisPage = rows.length < data.total ? " on this page" : "";
