// The page on which a region is chosen, and drafted into a whole scenario.

import { get, post } from "../api.js";
import { showCrash, wordsOf } from "../dialogs.js";
import { h, patch } from "../dom.js";
import { button, progressBar, select, sentence } from "../widgets.js";
import { keepAwake, masthead, openMap } from "./gallery.js";
import { World } from "./world.js";

/** @import { Job } from "../types" */
/** @import { Props } from "../dom.js" */

const EDGES = ["West", "South", "East", "North"];

/** @param {HTMLElement} page @param {AbortSignal} leaving */
export async function showDraft(page, leaving) {
  const head = masthead(h("a.button", { href: "#" }, "All maps"));
  page.append(head, h("p.waiting", {}, "Drawing the world…"));
  /** @type {{ rings: number[][], years: number[], areas: [number, number] }} */
  const { rings, years, areas } = await get("world");
  /** @type {Record<string, string>} */
  const typed = { Name: "", Year: String(years.at(-1)), Territories: "", Variation: "1" };
  /** @type {Job | undefined} */
  let job;
  let trouble = "";
  const form = h("form.draft-form", { onsubmit: submit });
  const world = new World(rings, (box) => {
    EDGES.forEach((edge, index) => (typed[edge] = String(box[index])));
    trouble = "";
    render();
  });

  /** @param {string} label @param {Props} props @param {string} [help] */
  function input(label, props, help) {
    /** @param {Event & { target: HTMLInputElement }} event */
    const oninput = (event) => {
      typed[label] = event.target.value;
      render();
    };
    const field = h("input", { value: typed[label], oninput, "aria-label": label, ...props });
    return h("label.stacked", { "data-key": label }, label, field, help && h("small", {}, help));
  }

  function render() {
    const hasBox = EDGES.every((edge) => typed[edge]);
    const [west, south, east, north] = EDGES.map((edge) => Number(typed[edge]));
    if (hasBox) world.show([west, south, east, north]);
    const yearList = select(years.map(String), typed.Year, (year) => (typed.Year = year), {
      "aria-label": "Year",
    });
    patch(
      form,
      h("h2", {}, "Draft a new map"),
      h(
        "p",
        {},
        "Drag a box round the region. The wheel zooms, and the right button moves the world.",
      ),
      h(
        ".edges",
        {},
        EDGES.map((edge) => input(edge, { type: "number", step: "any", required: true })),
      ),
      input("Name", { required: true, maxlength: 60 }),
      h("label.stacked", {}, "Borders and forces of", yearList),
      input(
        "Territories",
        { type: "number", min: areas[0], max: areas[1], placeholder: "As many as suit it" },
        "On land and at sea. About 60 make an evening's game.",
      ),
      input(
        "Variation",
        { type: "number", min: 0, required: true },
        "Another number draws other areas.",
      ),
      trouble && h("p.error", { role: "alert" }, trouble),
      job
        ? [progressBar(job.activity, job.share), button("Stop", () => post(`jobs/${job?.id}/stop`))]
        : h("button.primary", { type: "submit", disabled: !hasBox }, "Draft the map"),
    );
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (job) return;
    try {
      trouble = "";
      /** @type {{ key: string, job: Job }} */
      const started = await post("drafts", {
        title: typed.Name,
        region: EDGES.map((edge) => Number(typed[edge])),
        year: Number(typed.Year),
        areas: typed.Territories ? Number(typed.Territories) : null,
        seed: Number(typed.Variation),
      });
      let latest = started.job;
      while (["running", "stopping"].includes(latest.state) && !leaving.aborted) {
        job = latest;
        render();
        await new Promise((resume) => setTimeout(resume, 200));
        latest = await get(`jobs/${latest.id}`);
      }
      if (latest.state === "done" && !leaving.aborted) openMap(started.key);
      if (latest.crash) showCrash(latest.crash);
      trouble = latest.faults.map((fault) => sentence(fault.message)).join(" ");
    } catch (error) {
      trouble = wordsOf(error);
    }
    trouble = trouble.replace(/write --areas (\d+)/, "ask for $1 territories");
    job = undefined;
    render();
  }

  page.replaceChildren(head, h("main.draft", {}, form, world.element));
  keepAwake(leaving);
  render();
}
