// Completes a product's name or code. A <datalist> would search only one of the two in Firefox, and cannot rank.

const OFFERS = 8;
let [offers, active] = [[], 0];

// A whole name or code first, then those that begin with the text, and among equals the most frequent.
function completions(text) {
  const typed = fold(text);
  const rank = ({ searched }) => (searched.includes(typed) ? 0 : searched.some((known) => known.startsWith(typed)) ? 1 : 2);
  return itemsCalled(text).sort((a, b) => rank(a) - rank(b) || b.support_count - a.support_count);
}

function offer() {
  const found = completions($("pick").value);
  offers = found.slice(0, OFFERS);
  const lacking = data.levels.length ? [`This page has the groups of ${data.levels.join(" and ")}, not their products, and none of that name is frequent.`]
    : data.hasAllItems ? [`No ${words.product} of that name is frequent with these settings.`]
    : [`No such ${words.product} is on this page, which has room only for the most frequent. Try `, commandNode(data.lists.item.command, "NAME")];
  const rest = !found.length ? lacking : found.length > OFFERS && `${counted(found.length - OFFERS)} more: keep typing.`;
  $("offers").replaceChildren(
    ...offers.map((item, at) =>
      html("li", { id: `offer-${at}`, role: "option", onclick: () => pick(item) }, html("bdi", {}, item.name), codeNode(item))),
    ...(rest ? [html("li", { class: "muted", role: "presentation" }, rest)] : []));
  setOffering(true);
  activate(0);
}

function setOffering(on) {
  $("offers").hidden = !on;
  $("pick").setAttribute("aria-expanded", on);
}

function activate(at) {
  active = offers.length && (at + offers.length) % offers.length;
  offers.forEach((_, each) => $(`offer-${each}`).setAttribute("aria-selected", each === active));
  $("pick").setAttribute("aria-activedescendant", offers.length ? `offer-${active}` : "");
}

function pick(item) {
  setOffering(false);
  $("pick").value = item.name;
  openProduct(item.code);
  $("product").focus({ preventScroll: true });
}

function startPicker() {
  $("pick").oninput = $("pick").onclick = offer;
  $("pick").onfocus = () => $("pick").select();
  $("pick").onblur = () => setOffering(false);
  $("offers").onmousedown = (event) => event.preventDefault(); // The field keeps its focus until the click lands.
  $("pick").onkeydown = (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Escape") setOffering(false);
    else if ($("offers").hidden && (move || event.key === "Enter")) offer();
    else if (move) activate(active + move);
    else if (event.key === "Enter" && offers.length) pick(offers[active]);
    else return;
    event.preventDefault();
  };
  $("picker").hidden = !items.length;
}
