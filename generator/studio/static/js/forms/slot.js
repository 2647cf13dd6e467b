// One key of a file, as a form sees it: its value, its faults, and the edits that can be made to it.

/** @import { Field, Keys, Table, TomlFile, Value } from "../types" */
/** @import { Store } from "../store.js" */

export class Slot {
  /** @param {Store} store @param {TomlFile} file @param {Keys} keys @param {Field} field @param {string} [label] */
  constructor(store, file, keys, field, label = field.label ?? keys.at(-1) ?? "") {
    this.store = store;
    this.file = file;
    this.keys = keys;
    this.field = field;
    this.label = label;
    this.id = idOf(file, keys);
  }

  get value() {
    return this.store.value(this.file, this.keys);
  }

  get shown() {
    return this.value ?? this.field.default;
  }

  /** @returns {Table} */
  get table() {
    return typeof this.value === "object" && !Array.isArray(this.value) ? this.value : {};
  }

  /** @returns {Value[]} */
  get list() {
    return Array.isArray(this.shown) ? this.shown : [];
  }

  /** Whether a variant has a value of its own here. */
  get differs() {
    const isVariant = this.store.value("scenario.toml", ["extends"], "own") !== undefined;
    return isVariant && this.store.value(this.file, this.keys, "own") !== undefined;
  }

  /** Of this key, and of all within it. */
  get faults() {
    const faults = this.store.state?.faults ?? [];
    return faults.filter(({ file, keys }) => file === this.file && startsWith(keys, this.keys));
  }

  /** @param {string} key @param {Field} field @param {string} [label] */
  child(key, field, label) {
    return new Slot(this.store, this.file, [...this.keys, key], field, label);
  }

  /** @param {string} action @param {object} [more] */
  edit(action, more) {
    return { do: action, file: this.file, keys: this.keys, ...more };
  }

  /** @param {Value | null} value */
  put(value) {
    return this.store.edit(this.edit("Put", { value }));
  }

  /** @param {(list: Value[]) => Value[]} change Is given the list as it is when the edit's turn comes */
  changeList(change) {
    return this.store.edit(() => this.edit("Put", { value: change(this.list) }));
  }

  /** @param {Field} [field] */
  options(field = this.field) {
    const names = this.store.state?.names ?? {};
    const everything = () => [...new Set([names.territories, names.nations, names.units].flat())];
    const options =
      field.names === "anything" ? everything() : (names[field.names ?? ""] ?? field.choices ?? []);
    return isOnTheMap(field) ? options.toSorted() : options;
  }
}

/** @param {Field} field */
export function isOnTheMap(field) {
  return ["land", "territories", "drawn", "seas"].includes(field.names ?? "");
}

/** @param {TomlFile} file @param {Keys} keys */
export function idOf(file, keys) {
  return [file, ...keys].map(encodeURIComponent).join("/");
}

/** @param {Keys} keys @param {Keys} start */
export function startsWith(keys, start) {
  return start.every((key, index) => keys[index] === key);
}
