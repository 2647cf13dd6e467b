// A scenario's own files as text, for what no form can mend.

import { complain, dialog } from "../dialogs.js";
import { h } from "../dom.js";
import { button } from "../widgets.js";

/** @import { Store } from "../store.js" */

/** @param {Store} store */
export function fileButtons(store) {
  const { files = [], folder } = store.state ?? {};
  return h(
    "section",
    {},
    h("h3", {}, "Files"),
    h(
      "p.help",
      {},
      `They are in ${folder}. You can also change them in any other program, and the studio follows.`,
    ),
    h(
      ".buttons",
      {},
      files.map((name) => button(name, () => openFile(store, name, null))),
    ),
  );
}

/** @param {Store} store @param {string} file @param {number | null} line */
export async function openFile(store, file, line) {
  /** @type {{ text: string, digest: string } | void} */
  const opened = await store.get(`files/${encodeURIComponent(file)}`).catch(complain);
  if (!opened) return;
  const { text, digest } = opened;
  const area = /** @type {HTMLTextAreaElement} */ (
    h("textarea.source", { value: text, "aria-label": file, spellcheck: "false", wrap: "off" })
  );
  const act = () => store.tryEdit({ do: "Rewrite", file, text: area.value, digest });
  void dialog({
    title: file,
    body: area,
    yes: store.state?.isBundled ? undefined : "Save",
    isWide: true,
    act,
  });
  area.readOnly = Boolean(store.state?.isBundled);
  const lines = text.split("\n");
  const start = lines.slice(0, (line ?? 1) - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.setSelectionRange(start, start + (line ? (lines[line - 1]?.length ?? 0) : 0));
  area.scrollTop = (area.scrollHeight * ((line ?? 1) - 6)) / lines.length;
}
