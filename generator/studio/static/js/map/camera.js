// Which part of the board is in view, and how large.

/** @import { Board, Point } from "../types" */

const CLOSEST = 2;

export class Camera {
  /** The point of the board that is in the middle of the view. */
  x = 0;
  y = 0;
  scale = 1;
  width = 1;
  height = 1;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  get #whole() {
    return Math.min(this.width / this.board.width, this.height / this.board.height);
  }

  /** @param {boolean} fillsTheView Else all of the board is shown */
  fit(fillsTheView) {
    const filling = Math.max(this.width / this.board.width, this.height / this.board.height);
    this.scale = fillsTheView ? Math.min(filling, this.#whole * 1.5) : this.#whole;
    this.moveTo([this.board.width / 2, this.board.height / 2]);
  }

  /** @param {Point} middle */
  moveTo([x, y]) {
    const { width, height, wraps } = this.board;
    this.x = wraps ? wrapped(x, width) : held(x, width, this.width / this.scale);
    this.y = held(y, height, this.height / this.scale);
  }

  /** @param {number} right @param {number} down In pixels of the screen */
  pan(right, down) {
    this.moveTo([this.x + right / this.scale, this.y + down / this.scale]);
  }

  /** @param {number} factor @param {Point} about On the screen */
  zoom(factor, [x, y] = [this.width / 2, this.height / 2]) {
    const before = this.scale;
    this.scale = Math.min(Math.max(before * factor, this.#whole), CLOSEST);
    const pull = this.scale / before - 1;
    this.pan((x - this.width / 2) * pull, (y - this.height / 2) * pull);
  }

  /** @param {Point} onScreen @returns {Point} */
  toBoard([x, y]) {
    const across = this.x + (x - this.width / 2) / this.scale;
    const down = this.y + (y - this.height / 2) / this.scale;
    return [this.board.wraps ? wrapped(across, this.board.width) : across, down];
  }

  /** The left, top, right and bottom that are in view: twice, where a seam runs through it. */
  get windows() {
    const [across, down] = [this.width / this.scale / 2, this.height / this.scale / 2];
    const { width, wraps } = this.board;
    return (wraps ? [-width, 0, width] : [0])
      .map((shift) => [
        this.x + shift - across,
        this.y - down,
        this.x + shift + across,
        this.y + down,
      ])
      .filter(([left, , right]) => right > 0 && left < width);
  }
}

/** @param {number} x @param {number} width */
function wrapped(x, width) {
  return ((x % width) + width) % width;
}

/** The edge of the board may come a little way into view. @param {number} middle @param {number} length @param {number} seen */
function held(middle, length, seen) {
  const margin = Math.min(seen * 0.3, length / 2);
  return Math.min(Math.max(middle, margin), length - margin);
}
