// Support against confidence. Thousands of rules can fall on one spot, and they share a dot that says so.

const SPOT = 4; // Its width, in the chart's units.

function scatterPlot() {
  const [low, high] = extent(rules.map((rule) => rule.support));
  const wide = high / low > 8;
  const { node, x, y } = chart(400, 400, (wide ? logAxis : linearAxis)(low, high),
    linearAxis(...extent(rules.map((rule) => rule.confidence))), ["Confidence", `Support${wide ? " (log scale)" : ""}`]);
  const radius = rules.length > 1000 ? 1.9 : rules.length > 100 ? 3 : 4.5;
  for (const rule of rules) rule.spot = [x(rule.support), y(rule.confidence)].map((at) => Math.round(at / SPOT)).join("-");

  function dotsOf(some) {
    const spots = new Map(some.map((rule) => [rule.spot, []]));
    for (const rule of some) spots.get(rule.spot).push(rule);
    return [...spots.values()].map((held) => ({
      held,
      lift: held[0].lift,
      shape: { cx: +x(held[0].support).toFixed(1), cy: +y(held[0].confidence).toFixed(1), r: radius + 1.6 * Math.log10(held.length) },
    }));
  }

  function dotNode({ held, lift, shape }) {
    if (held.length === 1) return mark("circle", held[0], shape);
    const text = () => `${counted(held.length, "rule")}, with lifts from ${extent(held.map((rule) => rule.lift)).map((each) => fixed(each)).join(" to ")}`;
    const onclick = () => {
      show({ dot: held[0].spot, page: "", at: "" }, { step: true });
      $("explorer").scrollIntoView();
    };
    return svg("circle", { ...shape, ...coloured(lift, "mark shared"), ...tooltip(text), onclick });
  }

  const d = dotsOf(rules).map(({ shape }) => `M${shape.cx} ${shape.cy}h.1`).join(""); // At length 0, Firefox prints them joined up.
  const layer = svg("g");
  $("scatter").append(fill(node, {}, svg("path", { class: "unmatched", d, "stroke-width": 2 * radius - 1 }), layer));
  drawLegend();

  // Every rule is there in grey. This colours the given ones, with the small dots on top.
  return (matching) => {
    const dots = dotsOf(matching).sort((a, b) => b.held.length - a.held.length || a.lift - b.lift);
    layer.replaceChildren(...dots.map(dotNode));
    $("dots").textContent = dots.length === matching.length ? "A dot for each rule."
      : `${counted(dots.length, "dot")} for ${counted(matching.length, "rule")}. Rules on one spot share a larger dot, `
        + "which has the colour of the strongest and lists them when clicked.";
  };
}

function drawLegend() {
  const steps = topLift > lowLift ? [0, 0.25, 0.5, 0.75].map((at) => lowLift * (topLift / lowLift) ** at) : [];
  const keys = new Map(lifts.length < rules.length ? [["≤ 1", 1]] : []);
  for (const lift of [...steps, topLift].filter((step) => step > 1)) {
    keys.set(fixed(lift, topLift < 2 ? 2 : 1) + (lift === topLift && lift < lifts.at(-1) ? "+" : ""), lift);
  }
  $("legend").append("Lift", ...[...keys].map(([text, lift]) =>
    html("span", {}, svg("svg", {}, svg("circle", { cx: 6, cy: 6, r: 6, ...coloured(lift) })), text)));
}
