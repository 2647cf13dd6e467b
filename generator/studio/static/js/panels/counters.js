// The counters of a campaign on hexes: those in the selected hex, and all by formation.

import { h } from "../dom.js";
import { placeCounter } from "../map/counter_tools.js";
import { addressOfPiece } from "../map/pictures.js";
import { named } from "../map/shapes.js";
import { button, folding, iconButton } from "../widgets.js";

/** @import { Counter, Position } from "../types" */
/** @import { Store } from "../store.js" */

/** @param {Store} store @param {Position} position */
export function countersPanel(store, { counters, nations }) {
  const here = counters.filter((counter) => counter.territory === store.selected);
  const armies = nations.map(({ name: army }) => {
    const own = counters.filter((counter) => counter.army === army);
    const formations = [...new Set(own.map((counter) => counter.formation))].map((formation) => {
      const members = own.filter((counter) => counter.formation === formation);
      const title = [h("span.title", {}, formation), h("small", {}, members.length)];
      return folding(store, `${army} ${formation}`, title, () => rows(store, members));
    });
    return h("section", { "data-key": army }, h("h3", {}, `${army} army`), formations);
  });
  const advice =
    "Drag a counter to pin it to another hex. The hexes where it may stand turn green.";
  return [
    h("h2", {}, store.selected ?? "Counters"),
    here.length
      ? h("section", { "aria-label": "In this hex" }, rows(store, here))
      : h("p.empty", {}, advice),
    armies,
  ];
}

/** @param {Store} store @param {Counter[]} counters */
function rows(store, counters) {
  return counters.map((counter) => {
    const { army, label, territory, turn, isPinned } = counter;
    const src = addressOfPiece(store, counter.picture);
    const place = () => {
      placeCounter(store, counter);
      const hex = named(store.board, territory);
      if (hex && territory !== store.selected) store.lookAt(hex.centre);
    };
    const where = [turn > 0 && `Turn ${turn}`, territory, isPinned && "pinned"]
      .filter(Boolean)
      .join(" · ");
    return h(
      ".counter",
      {},
      src && h("img", { src, alt: counter.figures }),
      h("span", {}, label, h("small", {}, where)),
      isPinned &&
        button("Unpin", () => store.edit({ do: "PinCounter", army, counter: label, hex: null }), {
          "aria-label": `Unpin ${label}`,
        }),
      iconButton("pick", `Show where ${label} may stand`, place),
    );
  });
}
