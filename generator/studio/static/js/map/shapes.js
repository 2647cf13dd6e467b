// Outlines that can be drawn, and found under the pointer.

/** @import { Board, Point, Territory } from "../types" */

const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {WeakMap<object, Shape>} */
const shapes = new WeakMap();

class Shape {
  path = new Path2D();
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  /** @param {number[][]} rings */
  constructor(rings) {
    for (const ring of rings) {
      for (let index = 0; index < ring.length; index += 2) {
        const [x, y] = [ring[index], ring[index + 1]];
        if (index) this.path.lineTo(x, y);
        else this.path.moveTo(x, y);
        [this.left, this.right] = [Math.min(this.left, x), Math.max(this.right, x)];
        [this.top, this.bottom] = [Math.min(this.top, y), Math.max(this.bottom, y)];
      }
      this.path.closePath();
    }
  }

  /** @param {number} left @param {number} top @param {number} right @param {number} bottom */
  meets(left, top, right, bottom) {
    return this.left <= right && this.right >= left && this.top <= bottom && this.bottom >= top;
  }

  /** @param {Point} point */
  holds([x, y]) {
    return this.meets(x, y, x, y) && probe.isPointInPath(this.path, x, y);
  }
}

/** @param {{ rings: number[][] }} outlined */
export function shapeOf(outlined) {
  const shape = shapes.get(outlined) ?? new Shape(outlined.rings);
  shapes.set(outlined, shape);
  return shape;
}

/** Land first, since the outline of a sea takes in its islands. @param {Board} board @param {Point} at */
export function territoryAt(board, at) {
  const found = board.territories.filter((territory) => shapeOf(territory).holds(at));
  return found.find((territory) => !territory.isWater) ?? found.at(0);
}

/** @param {Board | undefined} board @param {string | null | undefined} name @returns {Territory | undefined} */
export function named(board, name) {
  return board?.territories.find((territory) => territory.name === name);
}

/** @param {Board} board @param {string} name */
export function neighboursOf(board, name) {
  return board.connections.flatMap(([one, other]) =>
    one === name ? [other] : other === name ? [one] : [],
  );
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
