// What is drawn over the ground: pieces, figures, connections, faults and highlights.

import { named, shapeOf } from "./shapes.js";

/** @import { Board, Fault, Point, Position, Stack, Territory } from "../types" */
/** @import { Pictures } from "./pictures.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

export const GOLD = "#ffd23c";
export const RED = "#d0141e";
const SMALLEST_COUNTED = 0.27;

/** @param {Pen} pen @param {Position} position @param {Board} board @param {Pictures} pictures @param {number[]} window @param {number} scale */
export function drawPieces(pen, position, board, pictures, [left, top, right, bottom], scale) {
  const size = board.unitSize;
  /** @param {Point} corner */
  const isSeen = ([x, y]) => x < right && x + 2 * size > left && y < bottom && y + 2 * size > top;
  for (const [path, corner] of position.emblems) {
    const image = isSeen(corner) && pictures.piece(path);
    if (image) pen.drawImage(image, ...corner);
  }
  const stacks = position.stacks.filter((stack) => isSeen(stack.at));
  for (const stack of stacks) drawStack(pen, stack, stack.at, size, pictures);
  if (scale < SMALLEST_COUNTED) return;
  const isCounter = position.counters.length > 0;
  for (const { count, at } of stacks.filter((stack) => stack.count > 1)) {
    const spot = isCounter ? [at[0] + size - 7, at[1] + 8] : [at[0] + size / 2, at[1] + size - 7];
    write(pen, String(count), [spot[0], spot[1]], Math.max(18, 10 / scale));
  }
}

/** A plain token stands in for a picture that is yet to be drawn. @param {Pen} pen @param {Pick<Stack, "picture" | "unit">} stack @param {Point} corner @param {number} size @param {Pictures} pictures */
export function drawStack(pen, { picture, unit }, [x, y], size, pictures) {
  const image = pictures.piece(picture);
  if (image) return pen.drawImage(image, x, y);
  pen.fillStyle = "#26231eb0";
  pen.beginPath();
  pen.roundRect(x + 5, y + 8, size - 10, size - 20, 6);
  pen.fill();
  write(pen, unit.slice(0, 3), [x + size / 2, y + size / 2 - 3], 16);
}

/** @param {Pen} pen @param {Map<string, number>} figures @param {Board} board @param {number} scale */
export function drawFigures(pen, figures, board, scale) {
  for (const { name, centre } of board.territories) {
    const text = String(figures.get(name) || "");
    if (!text) continue;
    const [width, height] = [(9 + 7 * text.length) / scale, 17 / scale];
    pen.fillStyle = "#22282ee6";
    pen.beginPath();
    pen.roundRect(centre[0] - width / 2, centre[1] - height / 2, width, height, height / 2);
    pen.fill();
    write(pen, text, centre, 13 / scale);
  }
}

/** @param {Pen} pen @param {Board} board @param {string | undefined} selected @param {number} scale */
export function drawConnections(pen, board, selected, scale) {
  const byName = new Map(board.territories.map((territory) => [territory.name, territory]));
  for (const pair of board.connections) {
    const [one, other] = pair.map((name) => byName.get(name));
    if (!one || !other || one.isImpassable || other.isImpassable) continue;
    const across = other.centre[0] - one.centre[0];
    const seam =
      board.wraps && Math.abs(across) > board.width / 2 ? Math.sign(across) * board.width : 0;
    const isChosen = selected !== undefined && pair.includes(selected);
    const colour = isChosen
      ? RED
      : ["#6b2f14", "#ffffffa0", "#0d2f52"][+one.isWater + +other.isWater];
    drawLine(
      pen,
      [one.centre, [other.centre[0] - seam, other.centre[1]]],
      colour,
      (isChosen ? 3 : 1.3) / scale,
    );
  }
  for (const each of board.territories)
    if (!each.isImpassable) drawDot(pen, each.centre, 3 / scale, "#fff");
}

/** @param {Pen} pen @param {Fault[]} faults @param {Board} board @param {number} scale */
export function drawFaults(pen, faults, board, scale) {
  for (const fault of faults) {
    const spot = spotOf(fault, board);
    if (!spot) continue;
    const colour = fault.severity === "error" ? RED : "#c77700";
    const ring = new Path2D();
    ring.arc(...spot, 20 / scale, 0, 2 * Math.PI);
    outline(pen, ring, colour, 3.5 / scale);
    const badge = /** @type {Point} */ ([spot[0] + 16 / scale, spot[1] - 16 / scale]);
    drawDot(pen, badge, 9 / scale, colour);
    write(pen, "!", badge, 14 / scale);
  }
}

/** A fault off the board is shown at the nearest edge. @param {Fault} fault @param {Board} board @returns {Point | undefined} */
export function spotOf(fault, board) {
  const spot = fault.spot ?? named(board, fault.territory)?.centre;
  return (
    spot && [
      Math.min(Math.max(spot[0], 0), board.width),
      Math.min(Math.max(spot[1], 0), board.height),
    ]
  );
}

/** @param {Pen} pen @param {Territory | undefined} territory @param {string} colour @param {number} width */
export function highlight(pen, territory, colour, width) {
  if (territory) outline(pen, shapeOf(territory).path, colour, width);
}

/** @param {Pen} pen @param {Point[]} points @param {string} colour @param {number} width */
export function drawLine(pen, points, colour, width) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
  pen.stroke();
}

/** @param {Pen} pen @param {Point} middle @param {number} radius @param {string} colour */
export function drawDot(pen, middle, radius, colour) {
  pen.beginPath();
  pen.arc(...middle, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour, strokeStyle: "#22282e", lineWidth: radius / 3.5 });
  pen.fill();
  pen.stroke();
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour @param {number} width */
function outline(pen, path, colour, width) {
  Object.assign(pen, { strokeStyle: "#00000070", lineWidth: width * 1.7, lineJoin: "bevel" });
  pen.stroke(path);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(path);
}

/** @param {Pen} pen @param {string} text @param {Point} middle @param {number} size */
function write(pen, text, middle, size) {
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, {
    font: `700 ${size}px Plain`,
    fillStyle: "#fff",
    strokeStyle: "#000",
    lineWidth: size / 6,
  });
  pen.strokeText(text, ...middle);
  pen.fillText(text, ...middle);
}
