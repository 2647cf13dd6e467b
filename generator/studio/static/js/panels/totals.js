// The totals by side and by nation, and what differs from the parent.

import { h } from "../dom.js";
import { signed, swatch } from "../widgets.js";

/** @import { Position, State, Total } from "../types" */

/** @param {State} state @param {Position} position */
export function totalsStrip(state, position) {
  const led = position.camps.filter((camp) =>
    position.nations.some((nation) => nation.camp === camp.name && nation.isPower),
  );
  const minors = position.camps.filter((camp) => !led.includes(camp));
  /** @param {Total[]} totals @param {"value" | "income"} key */
  const sum = (totals, key) => totals.reduce((all, each) => all + each[key], 0);
  /** @param {string} name @param {Total[]} camps @param {string} colour */
  const chip = (name, camps, colour) => {
    const before = state.parentTotals.filter((total) =>
      camps.some((camp) => camp.name === total.name),
    );
    const figure = (/** @type {"value" | "income"} */ key) => [
      h("b", {}, sum(camps, key)),
      change(sum(camps, key), before.length ? sum(before, key) : undefined),
    ];
    const income = !state.isOnHexes && [h("small", {}, "income"), ...figure("income")];
    return h(
      "span.side",
      { "data-key": name },
      swatch(colour),
      name,
      h("small", {}, "forces"),
      figure("value"),
      income,
    );
  };
  return [
    ...led.map((camp) => chip(camp.name, [camp], colourOf(position, camp.name))),
    minors.length > 0 && chip("Minors", minors, "#d9cfb4"),
  ];
}

/** As in the layer of sides. @param {Position} position @param {string} camp */
function colourOf({ nations, areas }, camp) {
  const nation = nations.find((each) => each.camp === camp);
  const held = Object.values(areas).find((area) => area.owner === nation?.name);
  return held?.campColour ?? nation?.colour ?? "";
}

/** @param {State} state @param {Position} position */
export function totalsTable(state, position) {
  const classes = Object.keys(position.nations[0]?.byClass ?? {});
  /** @param {Total} total @param {Record<string, number>} [byClass] @param {string} [colour] */
  const row = (total, byClass, colour) => {
    const before = state.parentTotals[colour ? "findLast" : "find"](
      (each) => each.name === total.name,
    );
    const cells = [
      [total.value, change(total.value, before?.value)],
      ...(state.isOnHexes
        ? []
        : [
            total.typedValue,
            ...classes.map((name) => byClass?.[name]),
            [total.income, change(total.income, before?.income)],
          ]),
    ];
    const head = h("th", { scope: "row" }, colour && swatch(colour), total.name);
    return h(
      colour ? "tr" : "tr.camp",
      {},
      head,
      cells.map((cell) => h("td", {}, cell)),
    );
  };
  const heads = ["", "In the game", ...(state.isOnHexes ? [] : ["Typed", ...classes, "Income"])];
  const rows = position.camps.flatMap((camp) => [
    row(camp),
    ...position.nations
      .filter((nation) => nation.camp === camp.name)
      .map((nation) => row(nation, nation.byClass, nation.colour)),
  ]);
  return h(
    ".columns",
    {},
    h(
      "section",
      {},
      h("h3", {}, state.isOnHexes ? "Worth of the counters" : "Forces and income, in IPC"),
      h(
        "table.totals",
        {},
        h(
          "tr",
          {},
          heads.map((text) => h("th", {}, text)),
        ),
        rows,
      ),
    ),
    state.parent && differences(state),
  );
}

/** @param {State} state */
function differences({ parent, differences: all }) {
  const rows = all
    .filter(({ topic }) => topic !== "Value")
    .map(({ subject, before, after }) =>
      h("li", {}, h("b", {}, subject), " ", h("span.before", {}, before), " → ", after),
    );
  return h(
    "section",
    { "data-key": "differences" },
    h("h3", {}, `Differences from ${parent}`),
    rows.length ? h("ul.differences", {}, rows) : h("p.empty", {}, "None yet."),
  );
}

/** @param {number} now @param {number | undefined} before */
function change(now, before) {
  return (
    before !== undefined &&
    now !== before &&
    h("span.change", { class: now > before ? "more" : "less" }, signed(now - before))
  );
}
