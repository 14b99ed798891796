// The view lives in the address, as in #search=milk&confidence=70&rule=…, so that it survives a reload and can be sent on.

const readAddress = () => Object.fromEntries([...new URLSearchParams(location.hash.slice(1))].filter(([, value]) => value));
let view = readAddress();
let goingBack = false;
const watchers = [];

// Calls `draw` whenever one of these keys changes. What is not redrawn keeps its focus.
function watch(keys, draw) {
  watchers.push({ keys, draw });
}

function redraw() {
  for (const watcher of watchers) {
    const seen = JSON.stringify(watcher.keys.map((key) => view[key]));
    if (seen === watcher.seen) continue;
    watcher.seen = seen;
    watcher.draw();
  }
}

const addressOf = (some) => `#${new URLSearchParams(Object.entries(some).filter(([, value]) => value).sort())}`;

// An empty value clears its key. Back undoes a `step`; typing and sorting are none.
function show(changes, { step = false } = {}) {
  const from = addressOf(view);
  view = { ...view, ...changes };
  if (!goingBack && addressOf(view) !== from) {
    if (step) history.pushState({ from }, "", addressOf(view));
    else history.replaceState(history.state, "", addressOf(view));
  }
  redraw();
}

// Closing what a step opened goes back, or the next Back would seem to do nothing.
function dismiss(key) {
  if (!goingBack && history.state?.from === addressOf({ ...view, [key]: "" })) {
    goingBack = true;
    history.back();
  }
  show({ [key]: "" });
}

addEventListener("popstate", () => {
  if (!goingBack) {
    view = readAddress();
    return redraw();
  }
  // Going back takes a moment, in which the view may have moved on.
  const wanted = view;
  [goingBack, view] = [false, readAddress()];
  show(wanted, { step: Boolean(wanted.rule) });
});
