// A map of the world on which a box is dragged. It repeats, so a box can cross the date line.

import { h, svg } from "../dom.js";
import { iconButton } from "../widgets.js";

/** @typedef {[west: number, south: number, east: number, north: number]} Box */

const NARROWEST = 12;
const SMALLEST_DRAG = 6;

export class World {
  #middle = { x: 10, y: -12 };
  #span = 360;
  #frame = svg("rect", { class: "box" });
  #copies = [-360, 360].map((x) => svg("use", { href: "#world", x }));

  /** @param {number[][]} rings @param {(box: Box) => void} choose */
  constructor(rings, choose) {
    const d = rings.map((ring) => `M${ring.join(" ")}z`).join("");
    const land = svg(
      "g",
      { id: "world" },
      svg("path", { d, class: "land", transform: "scale(1 -1)" }),
      this.#frame,
    );
    this.picture = /** @type {SVGSVGElement} */ (
      svg("svg", { role: "img", "aria-label": "The world" }, ...this.#copies, land)
    );
    const buttons = h(
      ".zoom",
      {},
      iconButton("back", "Turn west", () => this.#move(-this.#span / 6, 0)),
      iconButton("on", "Turn east", () => this.#move(this.#span / 6, 0)),
      iconButton("plus", "Zoom in", () => this.#zoom(0.6, this.#focus)),
      iconButton("minus", "Zoom out", () => this.#zoom(1 / 0.6, this.#middle)),
    );
    this.element = h(".world", {}, this.picture, buttons);
    this.picture.addEventListener("contextmenu", (event) => event.preventDefault());
    this.picture.addEventListener("pointerdown", (event) => this.#drag(event, choose));
    this.picture.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoom(1.002 ** event.deltaY, this.#degrees(event));
    });
    this.#move(0, 0);
  }

  #focus = this.#middle;

  /** @param {Box} box */
  show([west, south, east, north]) {
    const width = east >= west ? east - west : east - west + 360;
    const sizes = { x: west, y: -north, width, height: Math.max(north - south, 0) };
    for (const [name, size] of Object.entries(sizes)) this.#frame.setAttribute(name, String(size));
    this.#focus = { x: west + width / 2, y: -(south + north) / 2 };
  }

  /** The left button draws the box, and any other moves the map. @param {PointerEvent} down @param {(box: Box) => void} choose */
  #drag(down, choose) {
    const start = this.#degrees(down);
    this.picture.setPointerCapture(down.pointerId);
    this.picture.onpointerup = () => (this.picture.onpointermove = null);
    this.picture.onpointermove = (event) => {
      const now = this.#degrees(event);
      if (down.button) return this.#move(start.x - now.x, start.y - now.y);
      if (Math.hypot(event.x - down.x, event.y - down.y) < SMALLEST_DRAG) return;
      const [west, east] = [Math.min(start.x, now.x), Math.max(start.x, now.x)];
      const [south, north] = [-Math.max(start.y, now.y), -Math.min(start.y, now.y)].map(latitude);
      const across = east - west >= 360 ? [-180, 180] : [longitude(west), longitude(east)];
      choose([across[0], south, across[1], north]);
    };
  }

  /** @param {MouseEvent} event */
  #degrees(event) {
    return new DOMPoint(event.x, event.y).matrixTransform(this.picture.getScreenCTM()?.inverse());
  }

  /** @param {number} factor @param {{ x: number, y: number }} about */
  #zoom(factor, about) {
    const span = Math.min(Math.max(this.#span * factor, NARROWEST), 360);
    const pull = 1 - span / this.#span;
    this.#span = span;
    this.#move((about.x - this.#middle.x) * pull, (about.y - this.#middle.y) * pull);
  }

  /** @param {number} east @param {number} south */
  #move(east, south) {
    const reach = 70 * (1 - this.#span / 360);
    const y = Math.min(Math.max(this.#middle.y + south, -12 - reach), reach - 12);
    this.#middle = { x: Math.min(Math.max(this.#middle.x + east, -270), 270), y };
    const box = [this.#middle.x - this.#span / 2, y - this.#span / 5, this.#span, this.#span / 2.5];
    this.picture.setAttribute("viewBox", box.join(" "));
  }
}

/** @param {number} degrees */
function longitude(degrees) {
  return Math.round((((((degrees + 180) % 360) + 360) % 360) - 180) * 2) / 2;
}

/** @param {number} degrees */
function latitude(degrees) {
  return Math.round(Math.min(Math.max(degrees, -90), 90) * 2) / 2;
}
