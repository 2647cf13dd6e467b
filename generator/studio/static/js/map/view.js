// The map: a canvas that shows the open scenario, and is drawn again only when something changes.

import { h } from "../dom.js";
import { Camera } from "./camera.js";
import { Ground } from "./ground.js";
import { listen } from "./input.js";
import { coloursOf, figuresOf } from "./layers.js";
import { drawConnections, drawFaults, drawFigures, drawPieces, GOLD, highlight } from "./marks.js";
import { Pictures } from "./pictures.js";
import { named, territoryAt } from "./shapes.js";

/** @import { Drag, Point, Spot, Tool } from "../types" */
/** @import { Store } from "../store.js" */

const KEYS =
  "The map. Arrow keys move it, plus and minus zoom, and Enter chooses what is in the middle.";
const READABLE = 0.6;

export class MapView {
  canvas = /** @type {HTMLCanvasElement} */ (
    h("canvas", { tabindex: 0, role: "application", "aria-label": KEYS })
  );
  caption = h(".caption", { "aria-live": "polite" });
  /** @type {Camera | undefined} */ camera;
  /** @type {Drag | undefined} */ drag;
  /** @type {Point | undefined} */ #pointer;
  /** @type {Ground | undefined} */ #ground;
  /** @type {Ground | undefined} */ #next;
  #look = "";
  #isDue = false;

  /** @param {Store} store @param {() => Tool} tool */
  constructor(store, tool) {
    this.store = store;
    this.tool = tool;
    this.pictures = new Pictures(store, () => this.redraw());
    store.lookAt = (at) => {
      this.camera?.zoom(Math.max(READABLE / this.camera.scale, 1));
      this.camera?.moveTo(at);
      this.redraw();
    };
    listen(this);
    new ResizeObserver(() => this.#draw()).observe(this.canvas);
    void Promise.all(
      ["700 9px Board", "italic 600 9px Board", "700 9px Plain"].map((font) =>
        document.fonts.load(font),
      ),
    ).then(() => {
      this.#look = "";
      this.redraw();
    });
  }

  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#draw();
    });
  }

  /** @param {Point} onScreen @returns {Spot | undefined} */
  spotAt(onScreen) {
    if (!this.camera) return undefined;
    const at = this.camera.toBoard(onScreen);
    return { at, territory: territoryAt(this.camera.board, at), scale: this.camera.scale };
  }

  /** @param {Point | undefined} onScreen */
  pointAt(onScreen) {
    this.#pointer = onScreen;
    this.redraw();
  }

  #draw() {
    const camera = this.#aimedCamera();
    const pen = this.canvas.getContext("2d", { alpha: false });
    if (!camera || !pen) return;
    const over = this.#pointer && this.spotAt(this.#pointer);
    const [ground, zoom] = [this.#currentGround(camera), camera.scale * devicePixelRatio];
    pen.resetTransform();
    pen.fillStyle = "#1b2935";
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    const left = camera.x - camera.width / camera.scale / 2;
    for (const pass of ["ground", "marks"]) {
      for (const window of camera.windows) {
        // Where a board wraps, its copies overlap by a pixel, or a hairline would show.
        const laps = Math.round((left - window[0]) / camera.board.width);
        const across = Math.round(-left * zoom) + laps * Math.floor(camera.board.width * zoom - 1);
        pen.setTransform(zoom, 0, 0, zoom, across, Math.round(-window[1] * zoom));
        if (pass === "ground") ground.draw(pen, window, zoom);
        else this.#drawMarks(pen, camera, window, over);
      }
    }
    if (ground.isBehind) this.redraw();
    this.#describe(over);
    Object.assign(this.canvas.dataset, {
      view: [camera.x, camera.y, camera.scale].join(" "),
      board: camera.board.key,
      art:
        ground.isPainted && !this.pictures.underWay && !ground.isBehind ? ground.art?.ground : "",
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {number[]} window @param {Spot | undefined} over */
  #drawMarks(pen, { board, scale }, window, over) {
    const { state, layer, selected, tab } = this.store;
    const position = state?.position;
    if (over?.territory?.name !== selected)
      highlight(pen, over?.territory, "#ffffffd0", 1.5 / scale);
    highlight(pen, named(board, selected), GOLD, 3 / scale);
    if (layer === "Connections") drawConnections(pen, board, selected, scale);
    else if (position && layer !== "Income")
      drawPieces(pen, position, board, this.pictures, window, scale);
    // From afar the units are too small to show what a weight does.
    const figures = tab === "Weigh" && layer !== "Income" && scale < READABLE ? "Forces" : layer;
    drawFigures(pen, figuresOf(position, figures), board, scale);
    drawFaults(pen, state?.faults ?? [], board, scale);
    this.tool().draw?.(pen, scale, over);
    if (over) this.drag?.draw(pen, over);
  }

  #aimedCamera() {
    const { board } = this.store;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!board || !width || !height) return undefined;
    const pixels = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (this.canvas.width !== pixels.width || this.canvas.height !== pixels.height)
      Object.assign(this.canvas, pixels);
    const isNew =
      this.camera?.board.width !== board.width || this.camera.board.height !== board.height;
    this.camera = Object.assign(this.camera ?? new Camera(board), { board, width, height });
    if (isNew) this.camera.fit(true);
    return this.camera;
  }

  /** New art takes the place of the old only once it has arrived. @param {Camera} camera */
  #currentGround({ board }) {
    const { art, state, layer } = this.store;
    const colours = coloursOf(state?.position, layer);
    const look = `${board.key} ${art?.ground} ${[...colours]}`;
    if (look !== this.#look || !this.#next)
      this.#next = new Ground(board, art, colours, this.pictures);
    this.#look = look;
    if (!this.#ground?.isPainted || this.#ground.board !== board || this.#next.isReady)
      this.#ground = this.#next;
    return this.#ground;
  }

  /** @param {Spot | undefined} over */
  #describe(over) {
    const [tool, name] = [this.tool(), over?.territory?.name ?? ""];
    const area = this.store.state?.position?.areas[name];
    const plain = [
      name,
      area?.owner !== name && area?.owner,
      area?.income && `${area.income} IPC`,
    ].filter(Boolean);
    const text = (over && tool.describe?.(over)) ?? plain.join(" · ");
    if (this.caption.textContent !== text) this.caption.textContent = text;
    const canGrab = over && (this.drag || tool.grab?.(over));
    this.canvas.style.cursor = canGrab
      ? this.drag
        ? "grabbing"
        : "grab"
      : this.store.tool
        ? "crosshair"
        : "";
  }
}
