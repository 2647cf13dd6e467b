// Takes over a set-up that was typed elsewhere, after showing how it was understood.

import { ofScenario, post } from "../api.js";
import { complain, dialog } from "../dialogs.js";
import { h } from "../dom.js";
import { button } from "../widgets.js";

/** @import { SetUp } from "../types" */
/** @import { Store } from "../store.js" */

/** @param {Store} store */
export function setUpButtons(store) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    const found = file && (await read(store, file).catch(complain));
    target.value = "";
    if (found) confirm(store, found);
  };
  const chooser = h("input", {
    type: "file",
    id: "spreadsheet",
    accept: ".csv,.txt,.xlsx,.xlsm,.xls,.ods",
    hidden: true,
    onchange,
  });
  return h(
    "section",
    { "data-key": "set-up" },
    h("h3", {}, "Many at once"),
    h(
      ".buttons",
      {},
      button("Paste a set-up", () => paste(store)),
      button("Open a spreadsheet", () => document.getElementById("spreadsheet")?.click()),
      chooser,
    ),
  );
}

/** @param {Store} store @param {Blob} content @returns {Promise<SetUp>} */
function read(store, content) {
  return post(ofScenario(store.key, "set-up"), content);
}

/** @param {Store} store */
async function paste(store) {
  const example = store.state?.position?.rows.find((row) => Object.keys(row.typed).length);
  const units = Object.entries(example?.typed ?? {})
    .slice(0, 3)
    .map(([unit, count]) => `${count} ${unit}`);
  const placeholder = example && `${example.territory}: ${units.join(", ")}`;
  const area = /** @type {HTMLTextAreaElement} */ (
    h("textarea", { rows: 12, required: true, placeholder, "aria-label": "The set-up" })
  );
  const body = [
    h(
      "p",
      {},
      "Paste a set-up from a forum, a rule book or a spreadsheet, with a line for each territory.",
    ),
    area,
  ];
  const found = await dialog({
    title: "Paste a set-up",
    body,
    yes: "Read it",
    isWide: true,
    act: () => read(store, new Blob([area.value])),
  });
  if (found) confirm(store, found);
}

/** @param {Store} store @param {SetUp} setUp */
function confirm(store, { rows, notes, faults }) {
  const names = new Map(store.state?.position?.units.map((unit) => [unit.code, unit.name]));
  const lines = rows.map(({ nation, territory, units }) => {
    const listed = Object.entries(units).map(
      ([code, count]) => `${count} ${names.get(code) ?? code}`,
    );
    return h(
      "tr",
      {},
      [nation, territory, listed.join(", ")].map((text) => h("td", {}, text)),
    );
  });
  const clears = /** @type {HTMLInputElement} */ (h("input", { type: "checkbox" }));
  const body = [
    h("p", {}, "Only the rows that are listed here go on the board."),
    h(
      ".scrolling",
      {},
      faults.map((text) => h("p.error", {}, text)),
      h(
        "table.listing",
        {},
        h(
          "tr",
          {},
          ["Nation", "Territory", "Units"].map((text) => h("th", {}, text)),
        ),
        lines,
      ),
      notes.map((text) => h("p.help", {}, text)),
    ),
    h("label.switch", {}, clears, "Take away these nations' units everywhere else"),
  ];
  const act = () => store.tryEdit({ do: "SetForces", rows, clearsOthers: clears.checked });
  void dialog({
    title: "This is how it was read",
    body,
    yes: "Put it on the board",
    isWide: true,
    act,
  });
}
