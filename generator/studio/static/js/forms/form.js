// A form for any key, made from its field alone. So a new key of the schema needs no code here.

import { askName, complain } from "../dialogs.js";
import { h } from "../dom.js";
import { addressOfPiece } from "../map/pictures.js";
import { pick } from "../map/tools.js";
import { faultNotes } from "../panels/faults.js";
import { button, folding, iconButton, select, swatch } from "../widgets.js";
import { control, picker } from "./inputs.js";
import { Slot } from "./slot.js";

/** @import { Child } from "../dom.js" */
/** @import { Field } from "../types" */
/** @import { Store } from "../store.js" */

const RARE = ["buyable", "limit", "upkeep", "ipc_per_point"];

/** @param {Store} store @param {string} title */
export function section(store, title) {
  return (store.forms?.sections[title] ?? []).map(({ keys, field }) => {
    const slot = new Slot(store, "scenario.toml", keys, field);
    if (!isGroup(field)) return form(slot);
    // A tab's own groups stand open, under a heading.
    const body = field.canBeOff && field.kind === "table" ? form(slot) : contents(slot);
    const heading = slot.label !== title && h("h3", {}, slot.label);
    return h("section", { "data-key": slot.id, id: slot.id }, heading, body);
  });
}

/** @param {Slot} slot @param {Child} [extra] Buttons for an entry of a table @returns {Child} */
export function form(slot, extra) {
  if (isGroup(slot.field)) return fold(slot, extra);
  const isWide = ["list", "flag"].includes(slot.field.kind) || slot.field.isLong;
  const reset =
    slot.differs &&
    iconButton("undo", `Reset ${slot.label}`, () => slot.store.edit(slot.edit("Reset")));
  return h(
    ".field",
    {
      "data-key": slot.id,
      class: [isWide && "wide", slot.differs && "differs"].filter(Boolean).join(" "),
    },
    h(".name", {}, h("label", { for: slot.id }, slot.label), reset),
    h(".control", {}, control(slot), extra),
    slot.field.help && h("small", {}, slot.field.help),
    faultNotes(slot.store, slot.faults),
  );
}

/** @param {Field} field */
function isGroup(field) {
  return field.kind === "table" || field.kind === "entries";
}

/** @param {Slot} slot @param {Child} extra */
function fold(slot, extra) {
  const { store, field, id } = slot;
  const isSwitched = field.kind === "table" && field.canBeOff;
  const isOff = isSwitched && slot.value === undefined;
  const count = field.kind === "entries" && Object.keys(slot.table).length;
  const onchange = () =>
    store.edit(isOff ? slot.edit("Add", { area: store.selected }) : slot.edit("Put"));
  const body = () => [
    isSwitched &&
      h(
        "label.switch",
        {},
        h("input", { type: "checkbox", checked: !isOff, onchange }),
        `Use ${slot.label.toLowerCase()}`,
      ),
    isOff ? h("p.help", {}, field.help) : contents(slot, Boolean(extra)),
    extra && h(".buttons", {}, extra),
  ];
  const marks = [slot.faults.length > 0 && "faulty", slot.differs && "differs"]
    .filter(Boolean)
    .join(" ");
  const note = isSwitched ? (isOff ? "off" : "on") : count || noteOf(slot);
  const about = !extra && (field.help || field.item?.help);
  const title = h("span.title", { title: about }, slot.label);
  const summary = [emblem(slot), title, h("small", {}, note)];
  return folding(store, id, summary, body, { id, class: marks });
}

/** @param {Slot} slot @param {boolean} [isEntry] An entry's help would only repeat its table's @returns {Child} */
function contents(slot, isEntry) {
  const { field, keys } = slot;
  const inner =
    field.kind === "table" ? (field.fields ?? []).map((each) => each.key) : Object.keys(slot.table);
  const isClaimed = (/** @type {string[]} */ path) =>
    slot.keys.length === 1 && path.length > keys.length;
  const own = slot.faults.filter(
    (fault) => !inner.includes(fault.keys[keys.length]) && !isClaimed(fault.keys),
  );
  const help = !isEntry && (field.help || field.item?.help);
  return [
    help && h("p.help", {}, help),
    faultNotes(slot.store, own),
    field.kind === "table"
      ? requiredFirst(field).map((each) => form(slot.child(each.key ?? "", each)))
      : entries(slot),
  ];
}

/** The plain and the necessary before the rare. @param {Field} table */
function requiredFirst({ fields = [] }) {
  const rank = (/** @type {Field} */ field) =>
    field.isRequired ? 0 : isGroup(field) || RARE.includes(field.key ?? "") ? 2 : 1;
  return fields.toSorted((one, other) => rank(one) - rank(other));
}

/** @param {Slot} slot */
function entries(slot) {
  const { store } = slot;
  const { item = slot.field, keyedBy = slot.field } = slot.field;
  const isNamed = keyedBy.kind === "name" || keyedBy.kind === "choice";
  // The powers come first.
  const first = keyedBy.names === "nations" ? (store.state?.names.powers ?? []) : [];
  const keys = new Set([...first.filter((key) => key in slot.table), ...Object.keys(slot.table)]);
  const rows = [...keys].map((key) => {
    const entry = slot.child(key, item, key);
    const remove = () => entry.put(null);
    if (!isGroup(item)) return form(entry, iconButton("close", `Remove ${key}`, remove));
    const rename = () =>
      askName({ title: `Rename ${key}`, value: key, yes: "Rename" }, (name) =>
        store.tryEdit(entry.edit("RenameEntry", { name })),
      );
    return form(entry, [
      !isNamed && button("Rename", rename),
      button("Remove", remove, { "aria-label": `Remove ${key}` }),
    ]);
  });
  /** @param {string} key @param {string} [area] */
  const add = async (key, area = store.selected) => {
    const entry = slot.child(key, item);
    await store.tryEdit(entry.edit("Add", { area }));
    store.update(() => store.unfolded.add(entry.id));
  };
  const label = `Add to ${slot.label}`;
  if (slot.file === "board.toml") return rows;
  if (isNamed) {
    const choose = (/** @type {string} */ key) => add(key).catch(complain);
    const others = slot.options(keyedBy).filter((name) => !(name in slot.table));
    return [
      ...rows,
      h(
        ".adding",
        {},
        select([["", "Add…"], ...others], "", choose, { "aria-label": label }),
        picker(slot, keyedBy, choose, false),
      ),
    ];
  }
  /** @param {string} [area] */
  const ask = (area) => askName({ title: label, yes: "Add" }, (name) => add(name, area));
  const pickCapital = () =>
    pick(
      store,
      { hint: "Click the capital of the new nation.", among: store.state?.names.land },
      ({ name }) => ask(name),
    );
  return [
    ...rows,
    h(
      ".adding",
      {},
      button("Add…", keyedBy.names === "nations" ? pickCapital : () => ask(), {
        "aria-label": label,
      }),
    ),
  ];
}

/** @param {Slot} slot */
function emblem({ store, keys: [table, name, more] }) {
  const position = store.state?.position;
  const nation =
    table === "nations" && !more && position?.nations.find((each) => each.name === name);
  if (nation) return swatch(nation.colour);
  const src =
    table === "units" &&
    !more &&
    addressOfPiece(store, `units/${position?.nations[0]?.player}/${name}.png`);
  return src && h("img.unit", { src, alt: "" });
}

/** @param {Slot} slot */
function noteOf({ store, keys: [table, name, more], table: values }) {
  if (more || !name) return "";
  if (table === "units")
    return `${values.attack ?? 0} · ${values.defence ?? 0} · ${values.move ?? 0} for ${values.cost ?? "?"} IPC`;
  return table === "nations"
    ? store.state?.position?.nations.find((each) => each.name === name)?.camp
    : String(values.side ?? values.power ?? "");
}
