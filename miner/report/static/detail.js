// One rule in words, with its trend.

function showDetail(rule) {
  const trend = trendOf(rule);
  const rows = versions.map((version, at) => {
    const then = trend[at];
    const cells = then
      ? [counted(then.count), percent(then.support), percent(then.confidence), fixed(then.lift)].map((text) => numberCell(text))
      : html("td", { class: "number muted", colspan: 4 }, "did not meet the settings");
    const made = html("span", { class: "muted" }, ` · ${version.made.slice(0, 10)}`);
    return html("tr", {}, html("td", {}, version.number, made), cells);
  });
  const headings = ["Baskets", "Support", "Confidence", "Lift"].map((text) => numberCell(text, "th"));
  $("rule").replaceChildren();
  $("detail").showModal();
  $("rule").append(
    html("h3", {}, sideNode(rule.antecedent), " → ", sideNode(rule.consequent)),
    html("p", {},
      `Of the ${counted(rule.ifCount, "basket")} with `, sideNode(rule.antecedent),
      `, ${counted(rule.count)} also ${rule.count === 1 ? "has" : "have"} `, sideNode(rule.consequent),
      `. That is ${percent(rule.confidence)}, against ${percent(rule.usual)} of all baskets: `,
      `${fixed(rule.lift)} times the usual rate.`),
    versions.length > 1
      ? trendChart(trend, $("rule").clientWidth)
      : html("p", { class: "muted" }, "A trend needs a second version."),
    html("div", { class: "scroll" }, html("table", {},
      html("thead", {}, html("tr", {}, html("th", {}, "Version"), headings)), html("tbody", {}, rows.reverse()))),
    html("p", { class: "muted" }, "Rule ", html("code", {}, rule.id)),
  );
}

$("close").onclick = () => $("detail").close();
$("detail").onclick = (event) => event.target === $("detail") && $("detail").close();
