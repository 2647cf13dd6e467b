// The small parts that every page is made of.

import { h, svg } from "./dom.js";

/** @import { Child, Props } from "./dom.js" */

const ICONS = {
  Deploy: "M6 21V3M6 4h12l-3 4 3 4H6",
  Counters: "M4 5h16v14H4zM4 5l16 14M20 5L4 19",
  Weigh: "M4 7h16M4 17h16M9 4v6M15 14v6",
  Nations: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
  Units: "M3 14h18l-2 5H5zM7 14v-4h8v4M15 11h7",
  Rules: "M6 3h13v18H6zM9 8h7M9 12h7M9 16h4",
  Goals:
    "M12 3l2.700 6 6.300.600-4.800 4.300 1.500 6.400-5.700-3.400-5.700 3.400 1.500-6.400L3 9.600l6.300-.600z",
  Events: "M13 2L5 14h6l-1 8 8-12h-6z",
  Board: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  Game: "M5 5h14v14H5zM9 9h.100M15 15h.100M12 12h.100",
  Finish: "M12 3v12M7 10l5 5 5-5M4 20h16",
  back: "M14 5l-7 7 7 7",
  on: "M10 5l7 7-7 7",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  redo: "M16 5l5 5-5 5M21 10H10a5 5 0 000 10h3",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  pick: "M12 2v5M12 17v5M2 12h5M17 12h5M12 6a6 6 0 100 12 6 6 0 000-12",
  move: "M4 12h15M14 7l5 5-5 5",
};

/** @param {string} name */
export function icon(name) {
  const d = ICONS[/** @type {keyof typeof ICONS} */ (name)] ?? ICONS.Game;
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d }),
  );
}

/** @param {Child} label @param {() => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/** @param {string} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props = {}) {
  const named = { "aria-label": label, title: label, "data-key": name };
  return button(icon(name), onclick, { class: "plain", ...named, ...props });
}

/**
 * @param {(string | [value: string, label: string])[]} options
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Props} [props]
 */
export function select(options, value, choose, props = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  if (!pairs.some(([known]) => known === value)) pairs.unshift([value, value]);
  const items = pairs.map(([known, label]) => h("option", { value: known }, label));
  return h("select", { value, onchange: (event) => choose(event.target.value), ...props }, items);
}

/** @param {string} activity @param {number} share */
export function progressBar(activity, share) {
  const bar = h("progress", { max: 1, "aria-label": activity, ...(share ? { value: share } : {}) });
  return h(".progress", { role: "status" }, h("span", {}, `${activity}…`), bar);
}

/** @param {string} colour */
export function swatch(colour) {
  return h("span.swatch", { style: { background: colour } });
}

/** The tool's messages are written to follow a file's name. @param {string} message */
export function sentence(message) {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");
}

/** @param {number} change */
export function signed(change) {
  return change > 0 ? `+${change}` : `−${-change}`;
}

/**
 * Its body is made only while it is open.
 * @param {import("./store.js").Store} store @param {string} id @param {Child} summary @param {() => Child} body @param {Props} [props]
 */
export function folding(store, id, summary, body, props = {}) {
  const open = store.unfolded.has(id);
  // The element's own toggle is told late, and a redraw meanwhile would close it again.
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    store.update(() => (open ? store.unfolded.delete(id) : store.unfolded.add(id)));
  };
  return h(
    "details.fold",
    { "data-key": id, open, ...props },
    h("summary", { onclick }, summary),
    open && h(".inside", {}, body()),
  );
}
