// Links and rows lead to views. Then the page starts.

function goTo(section) {
  section.scrollIntoView();
  fill(section, { tabindex: -1 }).focus({ preventScroll: true });
}

const openRule = (element) => show({ rule: element.dataset.rule }, { step: true });

// A link changes only the keys that it names. Left to the browser, even one to a section would wipe the view.
function follow(target) {
  if (!target.includes("=")) return goTo($(target));
  const changes = Object.fromEntries(new URLSearchParams(target));
  show({ rule: "", ...changes }, { step: true });
  if (!changes.rule) goTo(changes.product ? $("product") : $("explorer"));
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
if (isArrival && rows.length && !view.product && [...FILTERS, "sort", "page"].some((key) => view[key])) $("explorer").scrollIntoView();
