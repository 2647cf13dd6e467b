// A slider for every weight. The board and the totals follow while it moves.

import { h } from "../dom.js";
import { section } from "../forms/form.js";
import { idOf, startsWith } from "../forms/slot.js";
import { folding, iconButton } from "../widgets.js";
import { faultNotes } from "./faults.js";

/** @import { Position, Slider } from "../types" */
/** @import { Store } from "../store.js" */

/** Where each is held while its edits are under way, so that their answers do not pull it back. @type {Map<string, number>} */
const held = new Map();
let gesture = 0;

/** @param {Store} store @param {Position} position */
export function weighPanel(store, position) {
  if (!store.pending) held.clear();
  const groups = [...new Set(position.sliders.map((slider) => slider.group))].map((group) => {
    const sliders = position.sliders.filter((slider) => slider.group === group);
    const rows = () => sliders.map((slider) => sliderRow(store, slider));
    if (sliders[0].keys[1] !== "quality")
      return h("section", { "data-key": group }, h("h3", {}, group), rows());
    const note =
      sliders.some(({ value }) => value !== 1) && sliders.map(({ value }) => value).join(" · ");
    return folding(
      store,
      group,
      [h("span.title", {}, sliders[0].keys[2]), h("small", {}, note)],
      rows,
    );
  });
  return [
    h("h2", {}, "Weigh"),
    h(
      "p.help",
      {},
      "The weights scale the units that are typed. At the marks, the game has just what is typed.",
    ),
    faultNotes(
      store,
      store.state?.faults.filter(
        (fault) => fault.keys.length === 1 && fault.keys[0] === "weights",
      ) ?? [],
    ),
    groups.filter((group) => group.tagName === "SECTION"),
    section(store, "Weigh"),
    h(
      "section",
      { "data-key": "quality" },
      h("h3", {}, "Quality of each nation"),
      h("p.help", {}, "1.5 gives it half as much again."),
      groups.filter((group) => group.tagName !== "SECTION"),
    ),
  ];
}

/** @param {Store} store @param {Slider} slider */
function sliderRow(store, { group, label, keys, value: saved, baseline, most, step }) {
  const id = idOf("scenario.toml", keys);
  const value = held.get(id) ?? saved;
  /** @param {number} to */
  const set = (to) => {
    held.set(id, to);
    return store.edit({ do: "Put", keys, value: to }, `${id} ${gesture}`);
  };
  /** @param {number} to */
  const setOnce = (to) => (gesture++, set(to).finally(() => gesture++));
  const range = h("input", {
    type: "range",
    id,
    min: 0,
    max: most,
    step,
    value,
    list: `${id}-mark`,
    "aria-label": `${group}: ${label}`,
    oninput: (event) => set(Number(event.target.value)),
    onchange: () => gesture++,
  });
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = ({ target }) => target.reportValidity() && setOnce(Number(target.value));
  return h(
    ".slider",
    { "data-key": id },
    h("label", { for: id }, label),
    range,
    h("datalist", { id: `${id}-mark` }, h("option", {}, baseline)),
    h("input", {
      type: "number",
      min: 0,
      step: "any",
      required: true,
      value,
      onchange,
      "aria-label": `${label}, as a number`,
    }),
    iconButton("undo", `Back to ${baseline}`, () => setOnce(baseline), {
      disabled: value === baseline,
    }),
    faultNotes(store, store.state?.faults.filter((fault) => startsWith(fault.keys, keys)) ?? []),
  );
}
