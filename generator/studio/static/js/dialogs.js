// Questions that wait for an answer, and news that passes.

import { Lost, Refusal } from "./api.js";
import { h, patch } from "./dom.js";
import { button, iconButton, sentence } from "./widgets.js";

/** @import { Child } from "./dom.js" */

const READING_TIME = 9000;

/**
 * It stays open, and shows why, for as long as `act` throws.
 * @template Result
 * @param {{ title: string, body: Child, yes?: string, isWide?: boolean, act: () => Result | Promise<Result> }} question
 * @returns {Promise<Result | undefined>} Undefined if the user backs out
 */
export function dialog({ title, body, yes, isWide, act }) {
  return new Promise((resolve) => {
    const trouble = h("div", { role: "alert" });
    const confirm = h("button.primary", { type: "submit" }, yes);
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      confirm.toggleAttribute("disabled", true);
      try {
        resolve(await act());
        box.close();
      } catch (error) {
        patch(trouble, h("p.error", {}, wordsOf(error)));
      }
      confirm.toggleAttribute("disabled", false);
    };
    const buttons = h(
      ".buttons",
      {},
      button(yes ? "Cancel" : "Close", () => box.close()),
      yes && confirm,
    );
    const box = /** @type {HTMLDialogElement} */ (
      h(
        isWide ? "dialog.wide" : "dialog",
        { "aria-label": title },
        h("form", { onsubmit }, h("h2", {}, title), body, trouble, buttons),
      )
    );
    box.addEventListener("close", () => {
      box.remove();
      resolve(undefined);
    });
    document.body.append(box);
    box.showModal();
  });
}

/**
 * @template Result
 * @param {{ title: string, text?: string, value?: string, yes: string }} question
 * @param {(name: string) => Result | Promise<Result>} act
 */
export function askName({ title, text, value, yes }, act) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", { value, required: true, maxlength: 60 })
  );
  const body = [text && h("p", {}, text), h("label.stacked", {}, "Name", input)];
  const answer = dialog({ title, body, yes, act: () => act(input.value.trim()) });
  input.select();
  return answer;
}

/** @param {Child} content @param {"news" | "error"} [kind] */
export function toast(content, kind = "news") {
  const dismiss = iconButton("close", "Dismiss", () => note.remove());
  const note = h(`.toast.${kind}`, {}, h("span", {}, content), dismiss);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), READING_TIME);
}

/** @param {unknown} error */
export function complain(error) {
  if (error instanceof Refusal && error.crash) showCrash(error.crash);
  else if (!(error instanceof Lost)) toast(wordsOf(error), "error");
}

/** @param {string} details */
export function showCrash(details) {
  const text = "This is a fault of the studio, not of your map. These details help to mend it:";
  const body = [h("p", {}, text), h("pre", {}, details)];
  void dialog({ title: "Something went wrong", body, isWide: true, act: () => undefined });
}

/** @param {unknown} error */
export function wordsOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}
