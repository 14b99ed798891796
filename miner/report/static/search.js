// Which items a text means, and which rows pass the filters.

// In quotes, a whole name or code. Else the items that have the phrase or, failing that, all its words.
function itemsCalled(text) {
  const phrase = fold(text);
  const quoted = /^".+"$/s.test(phrase) ? text.trim().slice(1, -1) : undefined;
  const [whole, parts] = [quoted && fold(quoted), phrase.split(" ")];
  const tests = [
    (item) => item.label === quoted,
    (item) => item.searched.includes(whole),
    (item) => item.searched.slice(0, 2).some((known) => known.includes(phrase)),
    (item) => parts.every((part) => item.searched.slice(0, 2).some((known) => known.includes(part))),
    (item) => item.searched[2] === phrase,
  ];
  return items.filter(tests.find((test) => items.some(test)) ?? (() => false));
}

// A set of items for each term. Names can hold commas too, so the text is first tried whole.
function termsOf(text) {
  if (!text.trim()) return [];
  const terms = itemsCalled(text).length ? [text] : text.split(/[,，、]|\s\+\s/).filter((term) => term.trim());
  return (terms.length ? terms : [text]).map((term) => new Set(itemsCalled(term)));
}

const holds = (row, wanted, where = sides) => where.some((key) => row[key].items.some((item) => wanted.has(item)));

function searchFor(text, where) {
  const [id, terms] = [fold(text), termsOf(text)];
  return (row) => row.id === id || terms.every((term) => holds(row, term, sides.includes(where) ? [where] : sides));
}

function leavingOut(text) {
  const unwanted = new Set(termsOf(text).flatMap((term) => [...term]));
  return (row) => !holds(row, unwanted);
}

// A row passes if its figure does, or the figure that it shows: 66.7% keeps two of three.
function atLeast({ key, write, isShare }, text) {
  const [bound, rounding] = isShare ? [+(text / 100).toPrecision(15), 0.00051] : [+text, 0.051];
  const shown = (figure) => parseFloat(write(figure).replaceAll(",", ""));
  return ({ [key]: figure }) => figure !== null && (figure >= bound || (bound - figure < rounding && shown(figure) >= +text));
}
