// Faults in words, each with its cure, and the way to its field, its spot and its line.

import { h } from "../dom.js";
import { idOf, startsWith } from "../forms/slot.js";
import { spotOf } from "../map/marks.js";
import { button, sentence } from "../widgets.js";
import { openFile } from "./files.js";

/** @import { Fault } from "../types" */
/** @import { Store } from "../store.js" */

/** Beside a field. @param {Store} store @param {Fault[]} faults */
export function faultNotes(store, faults) {
  return faults.map((fault) =>
    h(
      ".fault",
      { class: fault.severity, role: "alert" },
      h("p", {}, sentence(fault.message)),
      cures(store, fault),
    ),
  );
}

/** @param {Store} store */
export function faultList(store) {
  const { faults = [], undo } = store.state ?? {};
  if (!faults.length) return h("p.empty", {}, "Nothing is wrong with this map.");
  const hasErrors = faults.some((fault) => fault.severity === "error");
  const advice = h(
    ".advice",
    {},
    h("p", {}, "The map cannot be played until its faults are mended."),
    undo && button("Undo the last change", () => store.act("undo")),
  );
  return [
    hasErrors && advice,
    faults.map((fault) => {
      const [tab, spot] = [tabOf(store, fault), store.board && spotOf(fault, store.board)];
      const { ownFile, line } = fault;
      const link = (/** @type {string} */ key) => ({ class: "link", "data-key": key });
      const ways = [
        spot && button("Show on the map", () => showOnMap(store, fault), link("map")),
        tab && button("Go to the field", () => showField(store, fault, tab), link("field")),
        ownFile && store.state?.files.includes(ownFile)
          ? button(`Open ${fault.place}`, () => openFile(store, ownFile, line), link("file"))
          : h("small", {}, fault.place),
      ];
      return h(
        ".fault",
        { class: fault.severity },
        h("p", {}, sentence(fault.message)),
        cures(store, fault),
        h(".ways", {}, ways),
      );
    }),
  ];
}

/** @param {Store} store @param {Fault} fault */
function cures(store, fault) {
  if (!fault.cures.length) return h("p.cure", {}, fault.cure);
  const buttons = fault.cures.map(({ label, line, keys, value }) =>
    button(label, () => store.edit({ do: "Put", file: "board.toml", keys, value }), {
      title: line,
    }),
  );
  return h(".buttons", {}, buttons);
}

/** The tab whose form comes nearest to the key. @param {Store} store @param {Fault} fault */
export function tabOf(store, { file, keys }) {
  const placed = Object.entries(store.forms?.sections ?? {}).flatMap(([tab, fields]) =>
    fields
      .filter((field) => file === "scenario.toml" && startsWith(keys, field.keys))
      .map((field) => ({ tab, depth: field.keys.length })),
  );
  return placed.sort((one, other) => other.depth - one.depth)[0]?.tab;
}

/** @param {Store} store @param {Fault} fault */
function showOnMap(store, fault) {
  const spot = store.board && spotOf(fault, store.board);
  store.update(() => (store.selected = fault.territory ?? store.selected));
  if (spot) store.lookAt(spot);
}

/** @param {Store} store @param {Fault} fault @param {string} tab */
function showField(store, { keys }, tab) {
  const ids = keys.map((_, index) => idOf("scenario.toml", keys.slice(0, index + 1)));
  store.update(() => {
    store.tab = tab;
    for (const id of ids) store.unfolded.add(id);
  });
  requestAnimationFrame(() => {
    const element = ids.map((id) => document.getElementById(id)).findLast(Boolean);
    element?.scrollIntoView({ block: "center" });
    element?.focus();
  });
}
