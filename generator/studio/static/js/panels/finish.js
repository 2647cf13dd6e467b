// What is made of the scenario: an installed map, files to share, and games between AIs.

import { post } from "../api.js";
import { complain, showCrash } from "../dialogs.js";
import { h } from "../dom.js";
import { button, progressBar, sentence } from "../widgets.js";

/** @import { Child, Props } from "../dom.js" */
/** @import { Job, State } from "../types" */
/** @import { Store } from "../store.js" */

const study = { games: "10", rounds: "20", engine: "" };
/** The file that is to be saved once its build is done. @type {string | undefined} */
let wanted;

/** @param {Store} store @param {State} state */
export function finishPanel(store, state) {
  const hasErrors = state.faults.some((fault) => fault.severity === "error");
  const { install, build, playtest } = state.jobs;
  /** @param {Job | undefined} job */
  const isBarred = (job) => hasErrors || isRunning(job);
  /** @param {string} kind */
  const save = async (kind) => {
    await store.act("jobs", { kind: "build" });
    store.update(() => (wanted = kind));
  };
  const download = (/** @type {string} */ label, /** @type {string} */ kind) =>
    button(label, () => save(kind), { disabled: isBarred(build) });
  const replace =
    install?.faults.some((fault) => fault.message.includes("--force")) &&
    button("Replace it", () => store.act("jobs", { kind: "install", force: true }));
  return [
    h("h2", {}, "Finish"),
    hasErrors && h("p.error", {}, "Mend the map's faults first."),
    h(
      "section",
      { "aria-label": "Install" },
      h("h3", {}, "Play it"),
      button("Install into TripleA", () => store.act("jobs", { kind: "install" }), {
        class: "primary",
        disabled: isBarred(install),
      }),
      outcome(install, ({ name, folder }) => [
        h(
          "p.done",
          {},
          "Installed. Start TripleA, press Select Game, and choose ",
          h("b", {}, name),
          ".",
        ),
        h("p.help", {}, `It is in ${folder}.`),
      ]),
      replace,
    ),
    h(
      "section",
      { "aria-label": "Download" },
      h("h3", {}, "Share it"),
      h(
        "p.help",
        {},
        "Others put the zip, unopened, into TripleA's folder downloadedMaps. The chart shows the set-up and the rules in any browser.",
      ),
      h(
        ".buttons",
        {},
        download("Download the zip", "zip"),
        download("Download the chart", "chart"),
      ),
      outcome(build, () => h("p.done", {}, "It is among your downloads.")),
    ),
    h(
      "section",
      { "aria-label": "Playtest" },
      playtestForm(store, isBarred(playtest), playtest),
      outcome(playtest, (result) => wins(playtest, result)),
    ),
  ];
}

/** Whichever tab is open. @param {State} state */
export function saveWhatIsReady({ jobs: { build } }) {
  if (!wanted || !build || isRunning(build)) return;
  if (build.state === "done")
    h("a", { href: `api/jobs/${build.id}/files/${wanted}`, download: "" }).click();
  wanted = undefined;
}

/** @param {Job | undefined} job */
function isRunning(job) {
  return job?.state === "running" || job?.state === "stopping";
}

/** @param {Store} store @param {boolean} disabled @param {Job | undefined} job */
function playtestForm(store, disabled, job) {
  /** @param {string} label @param {keyof typeof study} key @param {Props} props */
  const input = (label, key, props) =>
    h(
      "label.stacked",
      { "data-key": key },
      label,
      h("input", {
        ...props,
        value: study[key],
        oninput: (event) => (study[key] = event.target.value),
      }),
    );
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    void store.act("jobs", {
      kind: "playtest",
      games: Number(study.games),
      rounds: Number(study.rounds),
      engine: study.engine,
    });
  };
  const count = { type: "number", min: 1, required: true };
  const lacksEngine = study.engine || job?.faults.some((fault) => fault.code === "no-engine");
  return h(
    "form",
    { onsubmit },
    h("h3", {}, "Test it"),
    h(
      "p.help",
      {},
      "TripleA's AI plays every side. A game takes a minute or more. Games that have ended are kept if you stop.",
    ),
    h(
      ".holding",
      { class: "even" },
      input("Games", "games", count),
      input("Rounds at most", "rounds", count),
    ),
    lacksEngine && input("The folder that TripleA is in", "engine", {}),
    h("button", { type: "submit", disabled }, "Run a playtest"),
  );
}

/** @param {Job | undefined} job @param {NonNullable<Job["result"]>} result */
function wins(job, { wins: sides = [], length, notes = [] }) {
  const rows = sides.map(({ side, share, text }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, side),
      h("td", {}, h("meter", { value: share })),
      h("td", {}, text),
    ),
  );
  return [
    h(
      "table.wins",
      {},
      h("caption", {}, "Games won, with the range in which the true share very likely lies"),
      rows,
    ),
    length !== "-" && h("p", {}, `Won in round ${length}.`),
    h(
      "a.button",
      { href: `api/jobs/${job?.id}/files/report`, download: "" },
      "Download the full report",
    ),
    ...notes.map((text) => h("p.help", {}, text)),
  ];
}

/** @param {Job | undefined} job @param {(result: NonNullable<Job["result"]>) => Child} describe */
function outcome(job, describe) {
  if (!job) return undefined;
  if (isRunning(job)) {
    const stop = button("Stop", () => post(`jobs/${job.id}/stop`).catch(complain), {
      disabled: job.state === "stopping",
    });
    return h(
      ".running",
      {},
      progressBar(job.state === "stopping" ? "Stopping" : job.activity, job.share),
      stop,
    );
  }
  return h(
    ".outcome",
    { role: "status" },
    job.state === "stopped" && h("p", {}, "Stopped."),
    job.faults.map((fault) =>
      h("p.error", {}, sentence(fault.message.replace(/[;,] (or )?give --force.*/, ""))),
    ),
    job.crash &&
      h(
        "p.error",
        {},
        "That failed. ",
        button("Show why", () => showCrash(job.crash), { class: "link" }),
      ),
    job.result && describe(job.result),
    job.result?.warnings?.map((text) => h("p.warning", {}, sentence(text))),
  );
}
