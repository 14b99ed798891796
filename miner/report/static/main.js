// Links and rows lead to views. Then the page starts.

function goTo(section) {
  section.scrollIntoView();
  fill(section, { tabindex: -1 }).focus({ preventScroll: true });
}

const openRule = (element) => show({ rule: element.dataset.rule }, { step: true });

// A link changes only the keys that it names. Left to the browser, even one to a section would wipe the view.
function follow(target) {
  const { product, rule, at } = target.includes("=") ? Object.fromEntries(new URLSearchParams(target)) : { at: target };
  if (rule) return show({ rule }, { step: true });
  if (product) openProduct(product);
  else show({ at }, { step: true });
  goTo($(at ?? "product"));
}

addEventListener("click", (event) => {
  const [anchor, holder] = [event.target.closest("a[href^='#']"), event.target.closest("[data-rule]")];
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (anchor) {
    event.preventDefault();
    follow(anchor.getAttribute("href").slice(1));
  } else if (holder && (getSelection().isCollapsed || !holder.contains(getSelection().anchorNode))) {
    openRule(holder); // Unless its text was being selected.
  }
});

addEventListener("keydown", (event) => {
  if (!event.target.matches("tr[data-rule]") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault(); // Or Space scrolls, and Enter presses the dialog's Close button.
  openRule(event.target);
});

if (rows.length) startExplorer();
startPicker();
watch(["product"], drawProduct);
startDetail();
redraw();

// A link that was sent on opens at what it is about. After a reload, the browser knows better.
const isArrival = performance.getEntriesByType("navigation")[0]?.type === "navigate";
const isExploring = rows.length && [...FILTERS, "sort", "page"].some((key) => key !== "product" && view[key]);
if (isArrival) $(view.at ?? (isExploring ? "explorer" : view.product && "product"))?.scrollIntoView();
