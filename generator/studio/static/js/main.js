// Shows the page that the address asks for.

import { complain } from "./dialogs.js";
import { showEditor } from "./editor.js";
import { showDraft } from "./start/draft.js";
import { showGallery } from "./start/gallery.js";

/** @type {AbortController | undefined} */
let visit;

function show() {
  visit?.abort();
  visit = new AbortController();
  const page = document.createElement("div");
  page.id = "page";
  document.getElementById("page")?.replaceWith(page);
  document.title = "Map Studio";
  const [name, key = ""] = location.hash.slice(1).split("/");
  if (name === "map") showEditor(page, decodeURIComponent(key), visit.signal);
  else (name === "draft" ? showDraft : showGallery)(page, visit.signal).catch(complain);
}

addEventListener("hashchange", show);
// A file that is dropped beside its target would take the page's place.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => {
    if (event instanceof DragEvent && event.dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });
}
show();
