// The ways to shape the board, for the selected territory and for the whole.

import { askName } from "../dialogs.js";
import { h } from "../dom.js";
import { form } from "../forms/form.js";
import { Slot } from "../forms/slot.js";
import { addProvinces, drawAcross, moveSeaBorders } from "../map/board_tools.js";
import { named, neighboursOf } from "../map/shapes.js";
import { pick, useTool } from "../map/tools.js";
import { button } from "../widgets.js";
import { faultNotes } from "./faults.js";

/** @import { Board, Edit, Field, Keys, Territory } from "../types" */
/** @import { Store } from "../store.js" */

/** @param {Store} store */
export function boardPanel(store) {
  const territory = named(store.board, store.selected);
  const canal = () =>
    drawAcross(store, "canal", "Draw the canal from one sea zone into another.", (line) =>
      askName({ title: "Name the canal", yes: "Add the canal" }, (name) =>
        store.tryEdit({ do: "AddCanal", name, line }),
      ),
    );
  return [
    h("h2", {}, territory?.name ?? "Board"),
    territory && store.board
      ? ofTerritory(store, store.board, territory)
      : h(
          "p.empty",
          {},
          "Click a territory to rename, split, merge or enlarge it. Drag a label to move it.",
        ),
    h(
      "section",
      { "data-key": "water" },
      h("h3", {}, "The water"),
      h(
        ".tools",
        {},
        toolButton(store, "sea borders", "Move sea borders", () => moveSeaBorders(store)),
        toolButton(store, "canal", "Add a canal", canal),
      ),
      ["straits", "canals"].map((key) => formOf(store, [key])),
    ),
    h(
      "section",
      { "data-key": "all" },
      h("h3", {}, "Short borders"),
      ["mend_borders", "shortest_border"].map((key) => formOf(store, [key])),
    ),
  ];
}

/** @param {Store} store @param {Board} board @param {Territory} territory */
function ofTerritory(store, board, { name, isWater, isImpassable }) {
  /** @param {Edit} edit @param {(before: string[]) => string | undefined} next What to select afterwards */
  const change = async (edit, next) => {
    const before = store.state?.names.seas ?? [];
    if (await store.tryEdit(edit)) store.update(() => (store.selected = next(before)));
  };
  /** @param {string} typed */
  const newest = (typed) => (/** @type {string[]} */ before) =>
    store.state?.names.seas.find((sea) => !before.includes(sea)) ?? typed;
  const rename = () =>
    askName(
      {
        title: `Rename ${name}`,
        text: "It is renamed everywhere: in the forces, the rules and on the board.",
        value: name,
        yes: "Rename",
      },
      (to) => change({ do: "RenameTerritory", territory: name, name: to }, newest(to)),
    );
  const split = () =>
    drawAcross(store, "split", `Draw a line right across ${name}.`, (line) =>
      askName(
        {
          title: "Name the new part",
          text: isWater ? "" : "It is the smaller one, and gets its share of the income.",
          yes: "Split",
        },
        (part) => change({ do: "SplitTerritory", territory: name, line, name: part }, newest(part)),
      ),
    );
  const alike = board.territories
    .filter((other) => other.isWater === isWater && other.name !== name)
    .map((other) => other.name);
  const merge = () =>
    pick(
      store,
      { hint: `Click the territory that is to become part of ${name}.`, among: alike },
      (other) => store.edit({ do: "MergeTerritories", territory: other.name, into: name }),
    );
  const strait = () =>
    pick(
      store,
      {
        hint: `Click the land that armies are to reach from ${name}.`,
        among: store.state?.names.land,
      },
      (other) => store.edit({ do: "AddStrait", between: [name, other.name] }),
    );
  const moveLabel = () =>
    useTool(store, {
      name: "label",
      hint: `Click where the label of ${name} is to stand.`,
      click: ({ at }) => (
        useTool(store, undefined),
        store.edit({ do: "MoveLabel", territory: name, to: at })
      ),
    });
  const keys = [isWater ? "seas" : "land", name];
  const isIsland =
    !isWater &&
    neighboursOf(board, name).every(
      (other) => named(board, other)?.isWater || isStrait(store, name, other),
    );
  return [
    faultNotes(store, store.state?.faults.filter((fault) => fault.territory === name) ?? []),
    h(
      ".tools",
      {},
      button("Rename", rename),
      toolButton(store, "split", "Split in two", split),
      button("Merge with…", merge),
      toolButton(store, "label", "Move its label", moveLabel),
      !isWater && toolButton(store, "provinces", "Add provinces", () => addProvinces(store, name)),
      !isWater && !isImpassable && button("Add a strait to…", strait),
    ),
    (isIsland || store.value("board.toml", [...keys, "size"])) && islandSize(store, name),
    ["label", "slots"].map((key) => formOf(store, [...keys, key])),
  ];
}

/** @param {Store} store @param {string} area */
function islandSize(store, area) {
  const [size, enlarge] = ["size", "enlarge"].map((key) =>
    store.value("board.toml", ["land", area, key]),
  );
  const resize = (/** @type {number | null} */ to) =>
    store.edit({ do: "SizeIsland", area, size: to });
  const range = {
    type: "range",
    id: "island",
    min: 60,
    max: 400,
    step: 10,
    value: Number(size ?? 60),
  };
  const shift = () =>
    useTool(store, {
      name: "island",
      hint: `Click where the middle of ${area} is to lie.`,
      click: ({ at }) => (
        useTool(store, undefined),
        store.edit({ do: "MoveIsland", area, to: at })
      ),
    });
  return h(
    ".field",
    { class: "wide", "data-key": `size of ${area}` },
    h(".name", {}, h("label", { for: "island" }, "Size of the island")),
    h(
      ".control",
      {},
      h("input", { ...range, onchange: (event) => resize(Number(event.target.value)) }),
    ),
    h(
      "small",
      {},
      size
        ? `As much room as a square of ${size} pixels.`
        : enlarge
          ? "It is enlarged."
          : "It has its true size.",
      " Four stacks need about 140.",
    ),
    h(
      ".buttons",
      {},
      toolButton(store, "island", "Move the island", shift),
      button("True size", () => resize(null), { disabled: !size && !enlarge }),
    ),
  );
}

/** @param {Store} store @param {string} one @param {string} other */
function isStrait(store, one, other) {
  const names = Object.keys(store.value("board.toml", ["straits"]) ?? {});
  return names
    .map((name) => store.value("board.toml", ["straits", name, "between"]))
    .some((pair) => Array.isArray(pair) && pair.includes(one) && pair.includes(other));
}

/** @param {Store} store @param {string} name @param {string} label @param {() => unknown} start */
function toolButton(store, name, label, start) {
  const isInUse = store.tool?.name === name;
  return button(label, isInUse ? () => useTool(store, undefined) : start, {
    "aria-pressed": isInUse,
  });
}

/** @param {Store} store @param {Keys} keys */
function formOf(store, keys) {
  /** @type {Field | undefined} */
  let field = store.forms?.board;
  for (const key of keys) field = field?.item ?? field?.fields?.find((inner) => inner.key === key);
  return field && form(new Slot(store, "board.toml", keys, field));
}
