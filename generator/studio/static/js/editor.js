// The page of an open scenario: the bar, the tabs and their panel, the map, and the totals.

import { showCrash } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { section } from "./forms/form.js";
import { shaping } from "./map/board_tools.js";
import { pinning } from "./map/counter_tools.js";
import { LAYERS } from "./map/layers.js";
import { deploying, selecting, useTool } from "./map/tools.js";
import { MapView } from "./map/view.js";
import { boardPanel } from "./panels/board.js";
import { countersPanel } from "./panels/counters.js";
import { deployPanel } from "./panels/deploy.js";
import { faultList, tabOf } from "./panels/faults.js";
import { fileButtons } from "./panels/files.js";
import { finishPanel, saveWhatIsReady } from "./panels/finish.js";
import { totalsStrip, totalsTable } from "./panels/totals.js";
import { weighPanel } from "./panels/weigh.js";
import { searchBox } from "./search.js";
import { Store } from "./store.js";
import { button, icon, iconButton } from "./widgets.js";

/** @import { State, Tool } from "./types" */

const ON_THE_POSITION = { Deploy: deployPanel, Weigh: weighPanel, Counters: countersPanel };

/** @param {HTMLElement} page @param {string} key @param {AbortSignal} leaving */
export function showEditor(page, key, leaving) {
  const store = new Store(key, render);
  /** @returns {Tool} */
  const tool = () => store.tool ?? usualTools[store.tab] ?? selecting(store);
  const view = new MapView(store, tool);
  /** @type {Record<string, Tool>} */
  const usualTools = {
    Deploy: deploying(store, view.pictures),
    Counters: pinning(store, view.pictures),
    Board: shaping(store),
  };
  const parts = {
    bar: h("header.bar"),
    search: h(".finder"),
    tabs: h("nav.tabs", { "aria-label": "What to change" }),
    panel: h("aside.panel"),
    over: h(".over"),
    strip: h("footer.strip"),
  };
  const stage = h("main.stage", {}, view.canvas, view.caption, parts.search, parts.over);
  page.append(h(".editor", {}, parts.bar, parts.tabs, parts.panel, stage, parts.strip));
  let errorsSeen = 0;

  function render() {
    const { state } = store;
    if (store.failure || !state) {
      const back = store.failure && h("a.button", { href: "#" }, "All maps");
      return patch(
        parts.over,
        h(
          ".notice",
          { role: "status" },
          h("p", {}, store.failure || "Reading the scenario…"),
          back,
        ),
      );
    }
    const errors = state.faults.filter((fault) => fault.severity === "error").length;
    if (errors && !errorsSeen) store.drawer = "faults";
    if (!errors && errorsSeen && store.drawer === "faults" && !state.busy) store.drawer = "";
    errorsSeen = errors || (state.busy ? errorsSeen : 0);
    store.tab ||= tabsOf(store, state)[0];
    document.title = `${state.name} · Map Studio`;
    patch(parts.bar, bar(store, state));
    patch(parts.search, searchBox(store, view));
    patch(parts.tabs, tabButtons(store, state));
    patch(parts.panel, h(".sheet", { "data-key": store.tab }, panel(store, state)));
    patch(parts.over, overMap(store, state, view));
    patch(parts.strip, strip(store, state));
    saveWhatIsReady(state);
    view.redraw();
  }

  addEventListener("keydown", (event) => onKey(store, event), { signal: leaving });
  addEventListener("beforeunload", (event) => store.pending && event.preventDefault(), {
    signal: leaving,
  });
  leaving.addEventListener("abort", () => store.close());
  render();
  void store.watch();
}

/** @param {Store} store @param {KeyboardEvent} event */
function onKey(store, event) {
  if (document.querySelector("dialog[open]")) return;
  const { target } = event;
  // While something is half typed, undoing is the field's own.
  const isTyping =
    (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
    ["text", "textarea", "number", "search"].includes(target.type) &&
    target.value !== (target.dataset.shown ?? "");
  const letter = (event.ctrlKey || event.metaKey) && !isTyping ? event.key.toLowerCase() : "";
  if (letter === "z" || letter === "y")
    void store.act(letter === "y" || event.shiftKey ? "redo" : "undo");
  else if (letter === "f") document.getElementById("search")?.focus();
  else if (event.key === "Escape")
    store.update(() =>
      Object.assign(
        store,
        store.tool ? { tool: undefined } : store.drawer ? { drawer: "" } : { selected: undefined },
      ),
    );
  else return;
  event.preventDefault();
}

/** @param {Store} store @param {State} state */
function tabsOf(store, state) {
  const forms = Object.keys(store.forms?.sections ?? { Game: [] });
  return state.isOnHexes
    ? ["Counters", ...forms, "Finish"]
    : ["Deploy", ...forms.slice(0, -1), "Board", ...forms.slice(-1), "Finish"];
}

/** @param {Store} store @param {State} state */
function tabButtons(store, state) {
  const faulty = state.faults
    .filter((fault) => fault.severity === "error")
    .map((fault) => (fault.file === "board.toml" ? "Board" : tabOf(store, fault)));
  return tabsOf(store, state).map((tab) =>
    button(
      [icon(tab), tab],
      () => store.update(() => Object.assign(store, { tab, tool: undefined })),
      {
        "data-key": tab,
        "aria-current": store.tab === tab && "page",
        "data-faulty": faulty.includes(tab),
      },
    ),
  );
}

/** @param {Store} store @param {State} state */
function panel(store, state) {
  const { tab } = store;
  if (tab === "Finish") return finishPanel(store, state);
  if (tab === "Board") return boardPanel(store);
  if (!(tab in ON_THE_POSITION))
    return [h("h2", {}, tab), section(store, tab), tab === "Game" && fileButtons(store)];
  if (state.position)
    return ON_THE_POSITION[/** @type {keyof typeof ON_THE_POSITION} */ (tab)](
      store,
      state.position,
    );
  return [
    h("h2", {}, tab),
    h(
      "p.empty",
      {},
      state.busy ? "Setting up the board…" : "The forces are shown once the faults are mended.",
    ),
  ];
}

/** @param {Store} store @param {State} state */
function bar(store, state) {
  const [errors, warnings] = ["error", "warning"].map(
    (kind) => state.faults.filter((fault) => fault.severity === kind).length,
  );
  const counted = (/** @type {number} */ count, /** @type {string} */ word) =>
    `${count} ${word}${count > 1 ? "s" : ""}`;
  const verdict = errors
    ? counted(errors, "fault")
    : warnings
      ? counted(warnings, "warning")
      : "No faults";
  const status = store.pending
    ? "Saving…"
    : state.busy
      ? `${state.busy}…`
      : state.isBundled
        ? ""
        : "Saved";
  const branch = () => store.branch("It starts out the same, and keeps only what you change.");
  return [
    h("a.home", { href: "#" }, icon("back"), "All maps"),
    h("h1", {}, state.name),
    state.isBundled && button("Begin a variant", branch, { "data-key": "variant" }),
    h("span.status", { role: "status", class: store.pending || state.busy ? "busy" : "" }, status),
    state.crash &&
      button("Something went wrong", () => showCrash(state.crash), { "data-key": "crash" }),
    iconButton("undo", state.undo ? `Undo: ${state.undo}` : "Undo", () => store.act("undo"), {
      disabled: !state.undo,
    }),
    iconButton("redo", state.redo ? `Redo: ${state.redo}` : "Redo", () => store.act("redo"), {
      disabled: !state.redo,
    }),
    drawerButton(store, "faults", verdict, {
      class: "verdict",
      "data-grade": errors ? "error" : warnings ? "warning" : "sound",
    }),
    button(
      "Install",
      () => (store.update(() => (store.tab = "Finish")), store.act("jobs", { kind: "install" })),
      { class: "primary", disabled: errors > 0 },
    ),
  ];
}

/** @param {Store} store @param {"faults" | "totals"} drawer @param {import("./dom.js").Child} label @param {import("./dom.js").Props} props */
function drawerButton(store, drawer, label, props) {
  const isOpen = store.drawer === drawer;
  return button(label, () => store.update(() => (store.drawer = isOpen ? "" : drawer)), {
    "aria-expanded": String(isOpen),
    ...props,
  });
}

/** @param {Store} store @param {State} state */
function strip(store, state) {
  const label = [
    state.parent ? "Totals and differences" : "Totals by nation",
    icon(store.drawer === "totals" ? "down" : "up"),
  ];
  return (
    state.position && [
      h(".sides", { role: "group", "aria-label": "Totals" }, totalsStrip(state, state.position)),
      drawerButton(store, "totals", label, {}),
    ]
  );
}

/** @param {Store} store @param {State} state @param {MapView} view */
function overMap(store, state, view) {
  const { tool, drawer } = store;
  const layers = LAYERS.filter(
    (layer) => !state.isOnHexes || !["Sides", "Income"].includes(layer),
  ).map((layer) =>
    button(layer, () => store.update(() => (store.layer = layer)), {
      "aria-pressed": String(store.layer === layer),
    }),
  );
  /** @param {() => unknown} move */
  const moving = (move) => () => (move(), view.redraw());
  const close = iconButton("close", "Close", () => store.update(() => (store.drawer = "")));
  const done = () => (tool?.finish?.(), useTool(store, undefined));
  return [
    !store.board &&
      h(
        ".notice",
        { role: "status" },
        h(
          "p",
          {},
          state.busy ? `${state.busy}…` : "The board cannot be drawn until its faults are mended.",
        ),
      ),
    h(".layers", { role: "group", "aria-label": "What the map shows" }, layers),
    h(
      ".zoom",
      {},
      iconButton(
        "plus",
        "Zoom in",
        moving(() => view.camera?.zoom(1.5)),
      ),
      iconButton(
        "minus",
        "Zoom out",
        moving(() => view.camera?.zoom(1 / 1.5)),
      ),
      iconButton(
        "fit",
        "Show the whole board",
        moving(() => view.camera?.fit(false)),
      ),
    ),
    tool?.hint && h(".hint", { role: "status" }, h("span", {}, tool.hint), button("Done", done)),
    drawer === "faults" &&
      h(
        "section.drawer.faults",
        { "aria-label": "Faults" },
        close,
        h("h3", {}, "Faults and warnings"),
        faultList(store),
      ),
    drawer === "totals" &&
      state.position &&
      h(
        "section.drawer.sums",
        { "aria-label": "Totals by nation" },
        close,
        totalsTable(state, state.position),
      ),
  ];
}
