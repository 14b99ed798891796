// One rule in words, with its trend.

// Newest first. `titles` names the figures by their keys, and `lacking` stands where a version has none.
function historyTable(trend, titles, lacking) {
  const shown = Object.entries(titles);
  const lines = versions.map((version, at) => html("tr", {},
    html("td", {}, version.number, html("span", { class: "muted" }, ` · ${version.made.slice(0, 10)}`)),
    trend[at] ? shown.map(([key, title]) => numberCell(trend[at][key], title)) : html("td", { class: "number muted", colspan: shown.length }, lacking)));
  return html("table", { class: "history" },
    html("thead", {}, html("tr", {}, html("th", {}, "Version"), shown.map(([, title]) => html("th", { class: "number" }, title)))),
    html("tbody", {}, lines.reverse()));
}

// macros.html has the same sentence.
function inWords(rule) {
  const again = rule.antecedent.items.includes(rule.consequent.items[0]) ? " again" : "";
  return html("p", {},
    `Of the ${counted(rule.antecedent_count, words.unit)} ${words.having} `, sideNode(rule.antecedent),
    `${words.together}, ${counted(rule.support_count)} ${rule.support_count === 1 ? words.verb_for_one : words.verb} `, sideNode(rule.consequent),
    `${again}${words.when && ` ${words.when}`}. That is ${percent(rule.confidence)}, against ${rule.usual_rate} of all ${units}: `,
    `${fixed(rule.lift)} times the ${words.usual}.`,
    rule.adjusted_lift ? ` Its adjusted lift is ${fixed(rule.adjusted_lift)}.` : "",
    rule.case_share ? ` These ${units} hold ${percent(rule.case_share)} of all ${counted(rule.consequent_count, "case")}.` : "");
}

function ruleTrend(rule) {
  if (versions.length === 1) return note("A trend needs a second version.");
  if (!rule.trend.length) return note("This page has no room for its trend. ", commandNode(data.explain, rule.id), " gives it.");
  const titles = { support_count: words.count, support: "Support", confidence: words.confidence, lift: "Lift" };
  return [
    trendChart(trendOf(rule), ["usual_rate", "confidence"], `${words.confidence}, and the ${words.usual} (dashed)`, $("rule").clientWidth),
    historyTable(trendOf(rule), titles, "did not meet the settings"),
  ];
}

function drawDetail() {
  const rule = ruleById.get(view.rule);
  if (!view.rule) return $("detail").close();
  $("rule").replaceChildren();
  if (!$("detail").open) $("detail").showModal();
  if (!rule) return $("rule").append(html("p", {}, "This page has no rule ", html("code", {}, view.rule), "."));

  const linked = (side) => sideNode(side, (item) => link({ product: item.code }, item.name));
  fill($("rule"), {},
    html("h3", {}, linked(rule.antecedent), " → ", linked(rule.consequent)),
    rule.trend.at(-1) !== null ? [] : html("p", { class: "notice" },
      `This rule no longer meets the settings. Its last figures are from version ${versions.at(-2).number}.`),
    inWords(rule),
    !rule.value ? [] : html("p", {},
      `In those ${counted(rule.support_count, words.unit)} these ${words.item}s were worth ${amount(rule.value)}: ${amount(rule.antecedent_value)} from `,
      sideNode(rule.antecedent), ` and ${amount(rule.consequent_value)} from `, sideNode(rule.consequent), "."),
    data.caveat ? note(data.caveat) : [],
    ruleTrend(rule),
    note("Rule ", html("code", {}, rule.id)));
}

function startDetail() {
  $("close").onclick = $("detail").oncancel = () => dismiss("rule");
  $("detail").onclick = ({ target }) => target === $("detail") && dismiss("rule");
  // The second half of a double click on a rule lands on whatever the first has opened.
  let openedByThisClick = false;
  addEventListener("click", (event) => {
    if (event.detail < 2) openedByThisClick = !$("detail").open;
    else if (openedByThisClick && $("detail").open) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });
  watch(["rule"], drawDetail);
}
