// The board without its pieces, put together as TripleA does: sea, coloured land, relief, names.
// A territory whose outline has changed since it was painted is drawn plain.

import { IMPASSABLE } from "./layers.js";
import { shapeOf } from "./shapes.js";

/** @import { Art, Board, Territory } from "../types" */
/** @import { Pictures } from "./pictures.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const SEA = "#5f93b8";
const UNOWNED = "#d9cfb4";
const SHEET = 512;
const MOST_SHEETS = 160;
const PLAIN_OVERVIEW = 2800;
const TIME_FOR_SHEETS = 6; // milliseconds in a frame

export class Ground {
  /** @type {HTMLCanvasElement | undefined} */ #overview;
  /** @type {Map<string, HTMLCanvasElement>} */ #sheets = new Map();
  isPainted = false;
  isBehind = false;

  /** @param {Board} board @param {Art | undefined} art @param {Map<string, string>} colours @param {Pictures} pictures */
  constructor(board, art, colours, pictures) {
    this.board = board;
    this.art = art?.size[0] === board.width && art.size[1] === board.height ? art : undefined;
    this.colours = colours;
    this.pictures = pictures;
    this.shrink =
      this.art?.shrink ?? Math.max(Math.max(board.width, board.height) / PLAIN_OVERVIEW, 1);
  }

  /** @param {Pen} pen @param {number[]} window @param {number} scale To the screen's own pixels */
  draw(pen, [left, top, right, bottom], scale) {
    const { width, height } = this.board;
    pen.drawImage(this.#whole(), 0, 0, width, height);
    this.isBehind = false;
    if (scale * this.shrink < 1.2 || this.shrink === 1) return;
    const deadline = performance.now() + TIME_FOR_SHEETS;
    for (let x = Math.max(left - (left % SHEET), 0); x < Math.min(right, width); x += SHEET) {
      for (let y = Math.max(top - (top % SHEET), 0); y < Math.min(bottom, height); y += SHEET) {
        const sheet = this.#sheet(Math.round(x), Math.round(y), deadline);
        if (sheet) pen.drawImage(sheet, x, y);
      }
    }
  }

  /** Whether the pictures for the overview are here. Asking sends for them. */
  get isReady() {
    const names = Object.values(this.art?.names ?? {}).map((name) => name.picture);
    const paths = this.art ? ["baseTiles/all.png", "reliefTiles/all.png", ...names] : [];
    return this.isPainted || paths.map((path) => this.pictures.ground(path)).every(Boolean);
  }

  #whole() {
    if (this.#overview && (this.isPainted || !this.art)) return this.#overview;
    this.isPainted = Boolean(this.art) && this.isReady;
    if (this.#overview && !this.isPainted) return this.#overview;
    const { width, height } = this.board;
    const pen = newSheet(width / this.shrink, height / this.shrink);
    pen.scale(1 / this.shrink, 1 / this.shrink);
    this.#compose(pen, [0, 0, width, height], this.isPainted, (layer) => {
      const image = this.pictures.ground(`${layer}/all.png`);
      if (image) pen.drawImage(image, 0, 0, image.width * this.shrink, image.height * this.shrink);
    });
    return (this.#overview = pen.canvas);
  }

  /** A part at full size, once its tiles are here. @param {number} left @param {number} top @param {number} deadline */
  #sheet(left, top, deadline) {
    const kept = this.#sheets.get(`${left} ${top}`);
    if (kept || (this.art && !this.isPainted)) return kept;
    const [right, bottom] = [
      Math.min(left + SHEET, this.board.width),
      Math.min(top + SHEET, this.board.height),
    ];
    const tiles = this.#tilesIn([left, top, right, bottom]);
    if (tiles.filter(({ path }) => !this.pictures.ground(path)).length) return undefined;
    this.isBehind = performance.now() > deadline;
    if (this.isBehind) return undefined;
    const pen = newSheet(right - left, bottom - top);
    pen.translate(-left, -top);
    this.#compose(pen, [left, top, right, bottom], this.isPainted, (layer) => {
      for (const { path, x, y } of tiles.filter((tile) => tile.path.startsWith(layer))) {
        const image = this.pictures.ground(path);
        if (image) pen.drawImage(image, x, y);
      }
    });
    this.#sheets.set(`${left} ${top}`, pen.canvas);
    for (const oldest of [...this.#sheets.keys()].slice(0, -MOST_SHEETS))
      this.#sheets.delete(oldest);
    return pen.canvas;
  }

  /** @param {number[]} box */
  #tilesIn([left, top, right, bottom]) {
    const tiles = [];
    const size = this.art?.tile;
    for (let x = left; size && x < right; x += size) {
      for (let y = top; y < bottom; y += size) {
        for (const layer of ["baseTiles", "reliefTiles"])
          tiles.push({ path: `${layer}/${x / size}_${y / size}.png`, x, y });
      }
    }
    return tiles;
  }

  /** @param {Pen} pen @param {number[]} box @param {boolean} hasArt @param {(layer: string) => void} paint */
  #compose(pen, [left, top, right, bottom], hasArt, paint) {
    const near = this.board.territories.filter((each) =>
      shapeOf(each).meets(left, top, right, bottom),
    );
    const plain = near.filter((each) => !hasArt || this.art?.stamps[each.name] !== each.stamp);
    pen.fillStyle = SEA;
    pen.fillRect(left, top, right - left, bottom - top);
    if (hasArt) paint("baseTiles");
    for (const territory of near.filter((each) => !each.isWater)) this.#fill(pen, territory);
    if (hasArt) paint("reliefTiles");
    const seas = plain.filter((each) => each.isWater);
    for (const sea of seas) this.#fill(pen, sea, "#e4f0f8");
    const isCovered = (/** @type {Territory} */ land) =>
      seas.some((sea) => shapeOf(sea).holds(land.centre));
    for (const land of near.filter(
      (each) => !each.isWater && (plain.includes(each) || isCovered(each)),
    )) {
      this.#fill(pen, land, "#2a211c");
    }
    for (const territory of this.board.territories) this.#letter(pen, territory, hasArt);
  }

  /** @param {Pen} pen @param {Territory} territory @param {string} [outline] */
  #fill(pen, territory, outline) {
    const usual = territory.isWater ? SEA : territory.isImpassable ? IMPASSABLE : UNOWNED;
    pen.fillStyle = this.colours.get(territory.name) ?? usual;
    pen.fill(shapeOf(territory).path);
    if (!outline) return;
    Object.assign(pen, { strokeStyle: outline, lineWidth: 2, lineJoin: "round" });
    pen.stroke(shapeOf(territory).path);
  }

  /** @param {Pen} pen @param {Territory} territory @param {boolean} hasArt */
  #letter(pen, { name, label: [x, y], labelLines, labelSize, isWater }, hasArt) {
    const painted = hasArt ? this.art?.names[name] : undefined;
    const image =
      painted && `${painted.lines}` === `${labelLines}` && this.pictures.ground(painted.picture);
    if (image)
      return pen.drawImage(
        image,
        x - Math.floor(image.width / 2),
        y - Math.floor(image.height / 2),
      );
    const size = Math.min(labelSize[1] / labelLines.length / 1.1 || 24, 28);
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineWidth: 4,
      lineJoin: "round",
    });
    pen.font = `${isWater ? "italic 600" : "700"} ${size}px Board`;
    [pen.fillStyle, pen.strokeStyle] = isWater ? ["#fff", "#1c466880"] : ["#1e1712", "#fff8e4c0"];
    labelLines.forEach((line, row) => {
      const [text, at] = [
        isWater ? line : line.toUpperCase(),
        y + (row - (labelLines.length - 1) / 2) * size * 1.08,
      ];
      pen.strokeText(text, x, at);
      pen.fillText(text, x, at);
    });
  }
}

/** @param {number} width @param {number} height */
function newSheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  return /** @type {Pen} */ (canvas.getContext("2d", { alpha: false }));
}
