// Which items a text means, and which rows pass the filters.

// In quotes, a whole name or code. Else the items that have the phrase or, failing that, all its words.
function itemsCalled(text) {
  const quoted = text.trim().match(/^"(.+)"$/s)?.[1];
  const phrase = fold(text);
  const parts = phrase.split(" ");
  const tests = [
    (item) => item.name === quoted,
    (item) => quoted && item.searched.includes(fold(quoted)),
    (item) => item.searched.some((known) => known.includes(phrase)),
    (item) => parts.every((part) => item.searched.some((known) => known.includes(part))),
  ];
  return items.filter(tests.find((test) => items.some(test)) ?? (() => false));
}

// A set of items for each term. Names can hold commas too, so the text is first tried whole.
function termsOf(text) {
  if (!text.trim()) return [];
  const terms = itemsCalled(text).length ? [text] : text.split(/[,，、]|\s\+\s/).filter((term) => term.trim());
  return (terms.length ? terms : [text]).map((term) => new Set(itemsCalled(term)));
}

function searchFor(text, where) {
  const [id, terms] = [fold(text), termsOf(text)];
  const searched = sides.includes(where) ? [where] : sides;
  return (row) => row.id === id || terms.every((term) => searched.some((key) => row[key].items.some((item) => term.has(item))));
}

// A measure is the float nearest to its ratio. So is the bound, and a ratio that equals it passes.
function atLeast({ key, isShare }, text) {
  const bound = isShare ? +(text / 100).toPrecision(15) : +text;
  return (row) => row[key] >= bound;
}
