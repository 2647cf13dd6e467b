// The selected territory: its owner, its income and its units.

import { h } from "../dom.js";
import { addressOfPiece } from "../map/pictures.js";
import { named, neighboursOf } from "../map/shapes.js";
import { moveStack, pick } from "../map/tools.js";
import { button, iconButton, select, swatch } from "../widgets.js";
import { faultNotes } from "./faults.js";
import { setUpButtons } from "./set_up.js";

/** @import { Position, Territory, Unit } from "../types" */
/** @import { Store } from "../store.js" */

/** @param {Store} store @param {Position} position */
export function deployPanel(store, position) {
  const territory = named(store.board, store.selected);
  if (!territory) {
    const text =
      "Click a territory to change its units, owner and income. Drag a stack to move it.";
    return [h("h2", {}, "Deploy"), h("p.empty", {}, text), setUpButtons(store)];
  }
  const { name, isWater, isImpassable } = territory;
  const owner = position.areas[name]?.owner;
  const present = position.rows.filter((row) => row.territory === name).map((row) => row.nation);
  const invited = position.nations
    .map((each) => each.name)
    .filter((each) => store.unfolded.has(`${each} in ${name}`));
  const nations = [...new Set([...(owner ? [owner] : []), ...present, ...invited])];
  const others = position.nations
    .map((each) => each.name)
    .filter((each) => !nations.includes(each));
  const invite = (/** @type {string} */ nation) =>
    store.update(() => store.unfolded.add(`${nation} in ${name}`));
  const label = isWater ? "Add a fleet of…" : "Add units of an ally…";
  return [
    h("h2", {}, name),
    faultNotes(store, store.state?.faults.filter((fault) => fault.territory === name) ?? []),
    !isWater && ownerAndIncome(store, position, name),
    nations.map((nation) => unitTable(store, position, territory, nation)),
    !isImpassable &&
      h(".adding", {}, select([["", label], ...others], "", invite, { "aria-label": label })),
    neighbours(store, name),
    setUpButtons(store),
  ];
}

/** @param {Store} store @param {string} name */
export function neighbours(store, name) {
  const links = (store.board ? neighboursOf(store.board, name) : []).map((other) =>
    button(other, () => store.update(() => (store.selected = other)), { class: "link" }),
  );
  return h("section", {}, h("h3", {}, "Next to"), h(".ways", {}, links));
}

/** @param {Store} store @param {Position} position @param {string} area */
function ownerAndIncome(store, position, area) {
  const held = position.areas[area];
  const give = (/** @type {string} */ nation) =>
    store.edit({ do: "SetOwner", area, nation: nation || null });
  const owners = select(
    [...position.nations.map((each) => each.name), ["", "Nobody: impassable"]],
    held?.owner ?? "",
    give,
    { "aria-label": "Owner" },
  );
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = ({ target }) =>
    target.reportValidity() &&
    store.edit({ do: "Put", keys: ["income", area], value: Number(target.value) });
  const income =
    held &&
    h("input", {
      type: "number",
      min: 0,
      required: true,
      value: held.income,
      onchange,
      "aria-label": "Income",
    });
  return h(
    ".holding",
    { "data-key": area },
    h("label.stacked", {}, "Owner", owners),
    income && h("label.stacked", {}, "Income", income),
  );
}

/** @param {Store} store @param {Position} position @param {Territory} territory @param {string} nation */
function unitTable(store, position, { name: territory, isWater }, nation) {
  const rowNow = () =>
    store.state?.position?.rows.find((row) => row.territory === territory && row.nation === nation);
  const { typed = {}, placed = {}, value = 0 } = rowNow() ?? {};
  const { player, colour = "" } = position.nations.find((each) => each.name === nation) ?? {};
  const suits = (/** @type {Unit} */ unit) =>
    isWater ? unit.kind !== "facility" : unit.kind !== "sea";
  const units = position.units
    .filter((unit) => suits(unit) || typed[unit.name] || placed[unit.name])
    .sort((one, other) => +(other.kind === "sea") - +(one.kind === "sea"));
  const rows = units.map(({ name: unit }) => {
    const [count, result] = [typed[unit] ?? 0, placed[unit] ?? 0];
    /** @param {(count: number) => number} change */
    const set = (change) =>
      store.edit(() => ({
        do: "SetUnits",
        nation,
        territory,
        unit,
        count: Math.max(change(rowNow()?.typed[unit] ?? 0), 0),
      }));
    /** @param {Event & { target: HTMLInputElement }} event */
    const onchange = ({ target }) => {
      const wanted = Number(target.value);
      if (target.reportValidity())
        void set(() => wanted).then((isDone) => isDone || (target.value = String(count)));
    };
    const hint = `Click where the ${unit} is to go.`;
    const move = () =>
      pick(store, { hint }, ({ name }) => moveStack(store, { nation, unit, territory }, name));
    const src = addressOfPiece(store, `units/${player}/${unit}.png`);
    return h(
      "tr",
      { "data-key": unit, class: count || result ? "" : "absent" },
      h("th", { scope: "row" }, src ? h("img.unit", { src, alt: "" }) : h("span.unit"), unit),
      h(
        "td.stepper",
        {},
        iconButton("minus", `One ${unit} fewer`, () => set((now) => now - 1), { disabled: !count }),
        h("input", {
          type: "number",
          min: 0,
          value: count,
          onchange,
          "aria-label": `Typed ${unit}`,
        }),
        iconButton("plus", `One more ${unit}`, () => set((now) => now + 1)),
      ),
      h(
        "td.result",
        { class: result === count ? "" : "weighed" },
        result || count ? String(result) : "",
      ),
      h("td.last", {}, count > 0 && iconButton("move", `Move the ${unit}`, move)),
    );
  });
  const isWeighed = units.some(({ name }) => (typed[name] ?? 0) !== (placed[name] ?? 0));
  const heads = [
    h("th", {}, swatch(colour), nation),
    h("th", {}, "Typed"),
    h("th.result", { colspan: 2 }, "In the game"),
  ];
  return h(
    "section.forces",
    { "data-key": `${nation} in ${territory}`, "aria-label": `Units of ${nation}` },
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
    h(
      "p.help",
      {},
      `Worth ${value} IPC.`,
      isWeighed &&
        " The marked numbers differ from those typed because of the weights or an amendment.",
    ),
  );
}
