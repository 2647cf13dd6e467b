// Finds a territory by name. Choosing one counts as a click on it, whatever the tool.

import { toast } from "./dialogs.js";
import { h } from "./dom.js";

/** @import { Store } from "./store.js" */
/** @import { MapView } from "./map/view.js" */

/** @param {Store} store @param {MapView} view */
export function searchBox(store, view) {
  const territories = store.board?.territories ?? [];
  /** @param {HTMLInputElement} box */
  const find = (box) => {
    const typed = plain(box.value);
    if (!typed) return;
    const territory =
      territories.find(({ name }) => plain(name) === typed) ??
      territories.find(({ name }) => plain(name).startsWith(typed)) ??
      territories.find(({ name }) => plain(name).includes(typed));
    if (!territory) return toast(`No territory is called "${box.value}".`, "error");
    box.value = "";
    store.lookAt(territory.centre);
    if (store.tool)
      store.tool.click({ at: territory.centre, territory, scale: view.camera?.scale ?? 1 });
    else store.update(() => (store.selected = territory.name));
  };
  const input = h("input", {
    type: "search",
    id: "search",
    list: "territories",
    placeholder: "Find a territory",
    "aria-label": "Find a territory",
    autocomplete: "off",
    onkeydown: (event) => event.key === "Enter" && find(event.target),
    // A suggestion that is clicked arrives whole, and not as typing.
    oninput: (event) =>
      ["insertReplacementText", undefined].includes(event.inputType) && find(event.target),
  });
  return [input, suggestions(store)];
}

/** @type {WeakMap<object, HTMLElement>} */
const lists = new WeakMap();

/** Made once for each board, which may have thousands of hexes. @param {Store} store */
function suggestions({ board }) {
  if (!board) return undefined;
  const names = () => board.territories.map(({ name }) => name).sort();
  const list =
    lists.get(board) ??
    h(
      "datalist",
      { id: "territories", "data-key": board.key },
      names().map((name) => h("option", {}, name)),
    );
  lists.set(board, list);
  return list;
}

/** @param {string} name */
function plain(name) {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");
}
