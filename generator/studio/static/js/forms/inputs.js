// The control for each kind of single value, and for lists of them.

import { h } from "../dom.js";
import { pick } from "../map/tools.js";
import { button, iconButton, select } from "../widgets.js";
import { flagEditor } from "./flag.js";
import { isOnTheMap } from "./slot.js";

/** @import { Child, Props } from "../dom.js" */
/** @import { Field, Value } from "../types" */
/** @import { Slot } from "./slot.js" */

// Lists whose order matters, with the note that their first item gets.
/** @type {Record<string, string>} */
const ORDERED = { order: "plays first", territories: "capital", seasons: "", lessons: "" };

/** @param {Slot} slot @returns {Child} */
export function control(slot) {
  const { field, shown } = slot;
  const props = {
    id: slot.id,
    "aria-invalid": slot.faults.some((fault) => fault.severity === "error"),
  };
  switch (field.kind) {
    case "switch":
      return h("input", {
        ...props,
        type: "checkbox",
        checked: shown === true,
        onchange: (event) => slot.put(event.target.checked),
      });
    case "number":
      return numberInput(slot, props);
    case "colour":
      return h("input", {
        ...props,
        type: "color",
        value: String(shown ?? colourInPlay(slot)),
        onchange: (event) => slot.put(event.target.value),
      });
    case "flag":
      return flagEditor(slot);
    case "list":
      return listEditor(slot, field.item ?? field);
    case "toml":
      return h("input", {
        ...props,
        value: shown === undefined ? "" : JSON.stringify(shown),
        onchange: ({ target: { value } }) =>
          slot.store.edit(slot.edit("Put", value.trim() ? { value, isToml: true } : {})),
      });
    default:
      return textOrChoice(
        slot,
        field,
        String(shown ?? ""),
        (value) => slot.put(value || null),
        props,
      );
  }
}

/** @param {Slot} slot @param {Props} props */
function numberInput(slot, props) {
  const { least, most, isWhole, canBeOff } = slot.field;
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    if (target.validity.badInput) return target.reportValidity();
    return slot.put(target.value === "" ? null : Number(target.value));
  };
  const limits = {
    min: least,
    max: most,
    step: isWhole ? 1 : "any",
    placeholder: canBeOff && "none",
  };
  return h("input", {
    ...props,
    ...limits,
    type: "number",
    value: String(slot.shown ?? ""),
    onchange,
  });
}

/** A minor without a colour of its own has a shade of its side's. @param {Slot} slot */
function colourInPlay({ store, keys }) {
  return (
    store.state?.position?.nations.find((nation) => nation.name === keys.at(-2))?.colour ??
    "#cccccc"
  );
}

/** @param {Slot} slot @param {Field} field @param {string} value @param {(value: string) => unknown} choose @param {Props} props */
function textOrChoice(slot, field, value, choose, props) {
  const options = slot.options(field);
  // A side comes to be by being named.
  if (field.kind === "text" || field.names === "leanings") {
    const list = options.length ? `${props.id}-choices` : undefined;
    return [
      h(field.isLong ? "textarea" : "input", {
        ...props,
        list,
        rows: field.isLong && 3,
        value,
        onchange: (event) => choose(event.target.value.trim()),
      }),
      list &&
        h(
          "datalist",
          { id: list },
          options.map((option) => h("option", {}, option)),
        ),
    ];
  }
  /** @type {[string, string][]} */
  const none = field.canBeOff ? [["", "None"]] : [];
  return [select([...none, ...options], value, choose, props), picker(slot, field, choose, false)];
}

/** @param {Slot} slot @param {Field} field @param {(name: string) => unknown} choose @param {boolean} isRepeated */
export function picker(slot, field, choose, isRepeated) {
  const hint = isRepeated
    ? `${slot.label}: click each one on the map.`
    : `${slot.label}: click it on the map.`;
  const start = () =>
    pick(slot.store, { hint, among: slot.options(field), isRepeated }, ({ name }) => choose(name));
  return (
    isOnTheMap(field) &&
    iconButton("pick", `Pick on the map: ${slot.label}`, start, {
      "aria-pressed": slot.store.tool?.name === hint,
    })
  );
}

/** @param {Slot} slot @param {Field} item */
function listEditor(slot, item) {
  if (slot.shown === true)
    return [
      h("span", {}, "All"),
      button("Only some", () => slot.put(slot.options(item)), { id: slot.id }),
    ];
  const { list } = slot;
  const note = ORDERED[slot.keys.at(-1) ?? ""];
  const isText = item.kind === "text";
  /** @param {Value} name */
  const toggle = (name) =>
    slot.changeList((now) =>
      now.includes(name) ? now.filter((other) => other !== name) : [...now, name],
    );
  /** @param {number} index */
  const raise = (index) =>
    slot.changeList((now) => now.toSpliced(index - 1, 2, now[index], now[index - 1]));
  const rows = list.map((value, index) => {
    /** @param {string} text */
    const retype = (text) =>
      slot.changeList((now) => now.toSpliced(index, 1, ...(text ? [text] : [])));
    return h(
      "li",
      { "data-key": isText ? index : String(value) },
      isText
        ? textOrChoice(slot, item, String(value), retype, {
            "aria-label": `${slot.label} ${index + 1}`,
          })
        : h("span", {}, String(value)),
      index === 0 && note && h("small", {}, note),
      index > 0 && note !== undefined && iconButton("up", `Move ${value} up`, () => raise(index)),
      iconButton("close", `Remove ${isText ? "this" : value}`, () => toggle(value)),
    );
  });
  const adding = { id: slot.id, "aria-label": `Add to ${slot.label}`, "data-key": list.length };
  const others = slot.options(item).filter((name) => !list.includes(name));
  return [
    h(note !== undefined || isText ? "ol.rows" : "ul.chips", {}, rows),
    h(
      ".adding",
      {},
      isText
        ? h("input", {
            ...adding,
            placeholder: "Add…",
            onchange: ({ target }) => target.value.trim() && toggle(target.value.trim()),
          })
        : select([["", "Add…"], ...others], "", toggle, { ...adding, "data-key": "add" }),
      picker(slot, item, toggle, true),
      slot.field.canBeAll && button("All", () => slot.put(true)),
    ),
  ];
}
