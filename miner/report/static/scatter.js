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
    for (const rule of [...some].sort((a, b) => a.lift - b.lift)) spots.get(rule.spot).push(rule);
    const mean = (held, place) => +(held.reduce((sum, rule) => sum + place(rule), 0) / held.length).toFixed(1);
    return [...spots.values()].map((held) => ({
      held,
      lift: (held[(held.length - 1) >> 1].lift + held[held.length >> 1].lift) / 2,
      shape: {
        cx: mean(held, (rule) => x(rule.support)),
        cy: mean(held, (rule) => y(rule.confidence)),
        r: radius + 1.6 * Math.log10(held.length),
      },
    }));
  }

  function dotNode({ held, lift, shape }) {
    if (held.length === 1) return mark("circle", held[0], shape);
    const text = () => `${counted(held.length, "rule")}, with lifts from ${fixed(held[0].lift)} to ${fixed(held.at(-1).lift)}`;
    const onclick = () => {
      show({ dot: held[0].spot, page: "" }, { step: true });
      $("table").scrollIntoView({ block: "nearest" });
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
        + "which has the colour of their median lift and lists them when clicked.";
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
