// One rule in words, with its trend.

// Newest first. `lacking` stands where a version has no figures.
function historyTable(trend, shown, lacking) {
  const lines = versions.map((version, at) => html("tr", {},
    html("td", {}, version.number, html("span", { class: "muted" }, ` · ${version.made.slice(0, 10)}`)),
    trend[at] ? shown.map((column) => cell(trend[at], column)) : html("td", { class: "number muted", colspan: shown.length }, lacking)));
  return html("table", { class: "history" },
    html("thead", {}, html("tr", {}, html("th", {}, "Version"), shown.map((column) => heading(column)))),
    html("tbody", {}, lines.reverse()));
}

// macros.html has the same sentence.
function inWords(rule) {
  const again = rule.antecedent.items.includes(rule.consequent.items[0]) ? " again" : "";
  return html("p", {},
    `Of the ${counted(rule.ifCount, words.unit)} ${words.having} `, sideNode(rule.antecedent),
    `, ${counted(rule.count)} ${rule.count === 1 ? words.verb_for_one : words.verb} `, sideNode(rule.consequent),
    `${again}${words.when && ` ${words.when}`}. That is ${percent(rule.confidence)}, against ${percent(rule.usual)} of all ${units}: `,
    `${fixed(rule.lift)} times the usual rate.`);
}

function drawDetail() {
  const rule = ruleById.get(view.rule);
  if (!view.rule) return $("detail").close();
  $("rule").replaceChildren();
  if (!$("detail").open) $("detail").showModal();
  if (!rule) return $("rule").append(html("p", {}, "This page has no rule ", html("code", {}, view.rule), "."));

  const trend = trendOf(rule);
  const linked = (side) => sideNode(side, (item) => link({ product: item.code }, item.name));
  fill($("rule"), {},
    html("h3", {}, linked(rule.antecedent), " → ", linked(rule.consequent)),
    rule.history.at(-1) ? [] : html("p", { class: "notice" },
      `This rule no longer meets the settings. Its last figures are from version ${versions[rule.last].number}.`),
    inWords(rule),
    rule.value === undefined ? [] : html("p", {},
      `In those ${counted(rule.count, "basket")} these items were worth ${amount(rule.value)}: ${amount(rule.ifValue)} from `,
      sideNode(rule.antecedent), ` and ${amount(rule.thenValue)} from `, sideNode(rule.consequent), "."),
    versions.length > 1
      ? trendChart(trend, ["usual", "confidence"], "Confidence, and the usual rate (dashed)", $("rule").clientWidth)
      : note("A trend needs a second version."),
    historyTable(trend, [COLUMNS.count, COLUMNS.support, COLUMNS.confidence, COLUMNS.lift], "did not meet the settings"),
    note("Rule ", html("code", {}, rule.id)));
}

function startDetail() {
  $("close").onclick = $("detail").oncancel = () => dismiss("rule");
  $("detail").onclick = ({ target }) => target === $("detail") && dismiss("rule");
  watch(["rule"], drawDetail);
}
