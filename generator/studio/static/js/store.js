// One open scenario: what the server last said of it, and the edits on their way there.

import { get, Lost, ofScenario, post, Refusal } from "./api.js";
import { askName, complain, dialog, wordsOf } from "./dialogs.js";
import { h } from "./dom.js";

/** @import { Art, Board, Edit, Forms, Keys, Point, State, TomlFile, Tool, Value } from "./types" */

const PAUSE = { busy: 60, idle: 400, hidden: 3000 };

export class Store {
  /** @type {State | undefined} */ state;
  /** @type {Board | undefined} */ board;
  /** @type {Art | undefined} */ art;
  /** @type {Forms | undefined} */ forms;
  failure = "";
  pending = 0;

  // What the user is looking at.
  tab = "";
  layer = "Owners";
  /** @type {"" | "faults" | "totals"} */ drawer = "";
  /** @type {string | undefined} */ selected;
  /** @type {Tool | undefined} */ tool;
  /** @type {Set<string>} */ unfolded = new Set();
  /** @type {(at: Point) => void} */ lookAt = () => {};

  #isClosed = false;
  #isDue = false;
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();
  /** @type {Map<string, () => Edit>} */ #waiting = new Map();

  /** @param {string} key @param {() => void} render */
  constructor(key, render) {
    this.key = key;
    this.render = render;
  }

  async watch() {
    while (!this.#isClosed) {
      try {
        await this.#take(await this.get(`state?after=${this.state?.version}`));
      } catch (error) {
        if (!(error instanceof Lost)) this.update(() => (this.failure = wordsOf(error)));
      }
      const pause = document.hidden ? PAUSE.hidden : this.state?.busy ? PAUSE.busy : PAUSE.idle;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }

  close() {
    this.#isClosed = true;
  }

  /** @param {() => unknown} [change] */
  update(change) {
    change?.();
    if (this.#isDue || this.#isClosed) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.render();
    });
  }

  /** @param {string} rest */
  get(rest) {
    return get(ofScenario(this.key, rest));
  }

  /** @param {TomlFile} file @param {Keys} keys @param {"merged" | "own" | "inherited"} [part] */
  value(file, keys, part = "merged") {
    /** @type {Value | undefined} */
    let found = this.state?.values[file]?.[part];
    for (const key of keys) {
      if (typeof found !== "object" || Array.isArray(found)) return undefined;
      found = Object.hasOwn(found, key) ? found[key] : undefined;
    }
    return found;
  }

  /**
   * Says so if it is refused.
   * @param {Edit | (() => Edit)} edit A function is called when its turn comes
   * @param {string} [gesture] Of the edits that share one, only the latest counts
   */
  edit(edit, gesture) {
    return this.tryEdit(edit, gesture).catch((error) => {
      complain(error);
      return false;
    });
  }

  /** @param {Edit | (() => Edit)} edit @param {string} [gesture] @returns {Promise<boolean>} */
  tryEdit(edit, gesture = "") {
    const make = typeof edit === "function" ? edit : () => edit;
    if (gesture) this.#waiting.set(gesture, make);
    return this.#inTurn(async () => {
      const latest = gesture ? this.#waiting.get(gesture) : make;
      this.#waiting.delete(gesture);
      return latest ? this.#send({ edit: latest(), gesture }) : false;
    });
  }

  /** @param {"undo" | "redo" | "jobs"} action @param {object} [body] */
  act(action, body) {
    const send = async () => this.#take(await post(ofScenario(this.key, action), body));
    return this.#inTurn(send).catch(complain);
  }

  /** Goes on in a new variant of this scenario, at the same spot. @param {string} text */
  async branch(text) {
    const question = {
      title: "Make your own variant",
      text,
      value: `My ${this.state?.name}`,
      yes: "Make the variant",
    };
    const made = await askName(question, (title) => post("variants", { title, parent: this.key }));
    if (!made) return false;
    this.key = made.key;
    history.replaceState(null, "", `#map/${encodeURIComponent(made.key)}`);
    await this.#take(await this.get("state"));
    return true;
  }

  /** @template Result @param {() => Promise<Result>} work */
  #inTurn(work) {
    this.update(() => this.pending++);
    const result = this.#queue.then(work).finally(() => this.update(() => this.pending--));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {object} request @returns {Promise<boolean>} */
  async #send(request) {
    try {
      const revision = this.state?.revision;
      await this.#take(await post(ofScenario(this.key, "edit"), { ...request, revision }));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.needs)) throw error;
      if (error.needs === "csv") {
        return (
          (await leavesWorkbook(error.message)) &&
          this.#send({ ...request, mayLeaveWorkbook: true })
        );
      }
      const text = `${this.state?.name} comes with the studio, and stays as it is. Your changes go into a variant of it.`;
      if (await this.branch(text)) return this.#send(request);
      this.#waiting.clear();
      return false;
    }
  }

  /** A new position is shown only together with its board. @param {State | null} state */
  async #take(state) {
    if (!state) return;
    const [board, art, forms] = await Promise.all([
      state.board && state.board !== this.board?.key ? this.get("board") : undefined,
      state.art && state.art !== `${this.art?.ground}${this.art?.pieces}`
        ? this.get("art")
        : undefined,
      !this.forms || state.isOnHexes !== this.state?.isOnHexes ? this.get("forms") : undefined,
    ]);
    if (this.state && state.version < this.state.version) return;
    this.update(() => {
      state.position ??= (state.busy && this.state?.position) || null;
      Object.assign(this, { state, failure: "" });
      this.board = board ?? this.board;
      this.art = art ?? this.art;
      this.forms = forms ?? this.forms;
    });
  }
}

/** @param {string} workbook */
async function leavesWorkbook(workbook) {
  const text = `Your forces are in ${workbook}, and the studio never writes to a workbook. It can copy the table into forces.csv, which is then read in its place. The workbook stays as it is.`;
  const question = {
    title: "Carry on in a CSV file?",
    body: h("p", {}, text),
    yes: "Carry on in a CSV",
  };
  return Boolean(await dialog({ ...question, act: () => true }));
}
