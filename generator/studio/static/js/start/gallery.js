// The first page: every scenario by its picture, and the ways to begin a new one.

import { get, ofScenario, post } from "../api.js";
import { askName, complain } from "../dialogs.js";
import { h, patch } from "../dom.js";
import { button, icon } from "../widgets.js";

/** @import { Card } from "../types" */

const HEARTBEAT = 20_000;
const PAINTING = 202;

/** @param {HTMLElement} page @param {AbortSignal} leaving */
export async function showGallery(page, leaving) {
  /** @type {{ folder: string, cards: Card[] }} */
  const { folder, cards } = await get("scenarios");
  const own = cards.filter((card) => !card.isBundled);
  const bundled = cards.filter((card) => card.isBundled);
  const draft = h(
    "a.card.new",
    { href: "#draft" },
    icon("plus"),
    h("h3", {}, "Draft a new map"),
    h("p", {}, "Drag a box on the world, and get a game that is ready to play."),
  );
  patch(
    page,
    masthead(button("Quit", quit)),
    h(
      "main.gallery",
      {},
      h("h2", {}, "Your maps", h("small", {}, `Kept in ${folder}`)),
      h(".cards", {}, draft, own.map(cardOf)),
      h("h2", {}, "Ready to play, or to change"),
      h(".cards", {}, bundled.map(cardOf)),
    ),
  );
  keepAwake(leaving);
  for (const image of page.querySelectorAll("img")) {
    const address = image.dataset.later;
    if (!address) continue;
    const status = () => fetch(address, { method: "HEAD" }).then((reply) => reply.status, String);
    while (!leaving.aborted && (await status()) === PAINTING)
      await new Promise((resume) => setTimeout(resume, 400));
    if (leaving.aborted) return;
    image.src = address;
    await image.decode().catch(() => image.parentElement?.replaceChildren("No picture yet"));
  }
}

/** @param {...HTMLElement} buttons */
export function masthead(...buttons) {
  const title = h("h1", {}, "Map Studio ", h("small", {}, "for TripleA"));
  return h("header.masthead", {}, h("img", { src: "icon.svg", alt: "" }), title, buttons);
}

/** A studio without a terminal ends when no page calls. @param {AbortSignal} leaving */
export function keepAwake(leaving) {
  const timer = setInterval(() => get("scenarios").catch(complain), HEARTBEAT);
  leaving.addEventListener("abort", () => clearInterval(timer));
}

/** @param {string} key */
export function openMap(key) {
  location.hash = `map/${encodeURIComponent(key)}`;
}

/** @param {Card} card */
function cardOf(card) {
  const address = `api/${ofScenario(card.key, "picture")}`;
  const image = h("img", { alt: "", [card.isBundled ? "src" : "data-later"]: address });
  const href = `#map/${encodeURIComponent(card.key)}`;
  const question = {
    title: `A variant of ${card.name}`,
    text: "It starts out the same, and keeps only what you change.",
    value: `My ${card.name}`,
    yes: "Make the variant",
  };
  const branch = () =>
    askName(question, async (title) =>
      openMap((await post("variants", { title, parent: card.key })).key),
    );
  return h(
    "article.card",
    { "aria-label": card.name },
    h(
      "a",
      { href },
      h(".picture", {}, h("span", {}, "Painting its picture…"), image),
      h("h3", {}, card.name),
    ),
    h("p", { title: card.description }, card.description),
    h(".buttons", {}, h("a.button", { href }, "Open"), button("Begin a variant", branch)),
  );
}

async function quit() {
  await post("quit").catch(complain);
  const farewell = h(
    "p.waiting",
    {},
    "The studio has closed. Your maps are saved, and you can close this page.",
  );
  document.getElementById("page")?.replaceChildren(masthead(), farewell);
}
