// The tools that shape the board: provinces, lines across it, sea borders and labels.

import { complain } from "../dialogs.js";
import { drawDot, drawLine, GOLD, RED } from "./marks.js";
import { distance, named, shapeOf } from "./shapes.js";
import { selecting, useTool } from "./tools.js";

/** @import { Point, Province, Spot, Tool } from "../types" */
/** @import { Store } from "../store.js" */

const REACH = 9; // pixels of the screen

/** Selects, and drags labels. @param {Store} store @returns {Tool} */
export function shaping(store) {
  return {
    ...selecting(store),
    grab({ at: [x, y] }) {
      const held = store.board?.territories.find(
        ({ label, labelSize }) =>
          Math.abs(x - label[0]) < labelSize[0] / 2 && Math.abs(y - label[1]) < labelSize[1] / 2,
      );
      if (!held) return undefined;
      const [width, height] = held.labelSize;
      return () => ({
        draw(pen, { at, scale }) {
          drawLine(pen, [held.label, at], GOLD, 1.5 / scale);
          pen.strokeRect(at[0] - width / 2, at[1] - height / 2, width, height);
        },
        drop: ({ at }) => store.edit({ do: "MoveLabel", territory: held.name, to: at }),
      });
    },
  };
}

/** @param {Store} store @param {string} target */
export async function addProvinces(store, target) {
  /** @type {Province[]} */
  let provinces = [];
  const borders = new Path2D();
  /** @param {Spot} spot */
  const under = ({ at, territory }) =>
    territory && !territory.isWater && territory.name !== target
      ? provinces.findLast((province) => shapeOf(province).holds(at))
      : undefined;
  /** @type {Tool} */
  const tool = {
    name: "provinces",
    hint: "Finding the provinces…",
    describe: (spot) => under(spot) && `${under(spot)?.name}, now in ${spot.territory?.name}`,
    click(spot) {
      const found = under(spot);
      if (!found) return;
      void store.edit({
        do: "MoveProvince",
        country: found.country,
        province: found.name,
        source: spot.territory?.name,
        target,
      });
    },
    draw(pen, scale, over) {
      Object.assign(pen, {
        strokeStyle: "#2a211c70",
        lineWidth: 0.8 / scale,
        fillStyle: `${GOLD}b0`,
      });
      pen.stroke(borders);
      const found = over && under(over);
      if (!found || !over?.territory) return;
      pen.save();
      pen.clip(shapeOf(over.territory).path);
      pen.fill(shapeOf(found).path);
      pen.restore();
    },
  };
  useTool(store, tool);
  provinces = await store.get("provinces").catch((error) => (complain(error), []));
  const home = named(store.board, target);
  if (home) {
    // Only those nearby are outlined, which keeps the map quick and clear.
    const { left, top, right, bottom } = shapeOf(home);
    const near = provinces.filter((each) =>
      shapeOf(each).meets(left - 400, top - 400, right + 400, bottom + 400),
    );
    for (const province of near) borders.addPath(shapeOf(province).path);
  }
  store.update(() => (tool.hint = `Click each province that is to go to ${target}.`));
}

/**
 * A straight line is dragged, and one with bends is clicked.
 * @param {Store} store @param {string} name @param {string} hint @param {(line: Point[]) => unknown} take
 */
export function drawAcross(store, name, hint, take) {
  /** @type {Point[]} */
  const points = [];
  const finish = () => {
    if (points.length < 2) return;
    useTool(store, undefined);
    take(points);
  };
  /** @param {Point} at @returns {Point} */
  const unwrapped = ([x, y]) => {
    const [last, board] = [points.at(-1), store.board];
    return [
      last && board?.wraps ? x + board.width * Math.round((last[0] - x) / board.width) : x,
      y,
    ];
  };
  useTool(store, {
    name,
    hint: `${hint} Drag a straight line, or click each bend and then press Done.`,
    finish,
    click({ at, scale }) {
      if (points.every((point) => distance(point, at) > REACH / scale)) points.push(unwrapped(at));
    },
    grab({ at }) {
      if (points.length) return undefined;
      return () => {
        points.push(at);
        return { draw() {}, drop: (on) => (points.push(unwrapped(on.at)), finish()) };
      };
    },
    draw(pen, scale, over) {
      drawLine(pen, over ? [...points, unwrapped(over.at)] : points, RED, 3 / scale);
      for (const point of points) drawDot(pen, point, 4 / scale, "#fff");
    },
  });
}

/** @typedef {{ line: string, index: number, isNew: boolean, at: Point, beside: Point[] }} Handle */

/** @param {Store} store */
export function moveSeaBorders(store) {
  /** @type {Record<string, Point[]>} */
  let lines = {};
  /** @type {Handle[]} */
  let handles = [];
  /** @type {Handle | undefined} */
  let chosen;
  let revision = "";
  const fetchLines = async () => {
    revision = store.state?.revision ?? "";
    lines = await store.get("sea-lines").catch((error) => (complain(error), {}));
    store.update(() => (handles = handlesOf(lines)));
  };
  /** @param {Spot} spot */
  const near = ({ at, scale }) => handles.find((handle) => distance(handle.at, at) < REACH / scale);
  /** @param {Handle} handle @param {Point} to */
  const move = ({ line, index, isNew }, to) =>
    store.edit({ do: "MoveSeaPoint", line, index, isNew, to });
  useTool(store, {
    name: "sea borders",
    hint: "Drag a white point to move a sea border, or a blue one to bend it. Its ends must stay on land, or on another border.",
    click(spot) {
      if (chosen) void move(chosen, spot.at);
      chosen = chosen ? undefined : near(spot);
    },
    grab(spot) {
      const handle = near(spot);
      if (!handle) return undefined;
      return () => ({
        draw: (pen, { at, scale }) =>
          handle.beside.forEach((end) => drawLine(pen, [end, at], GOLD, 3 / scale)),
        drop: ({ at }) => move(handle, at),
      });
    },
    draw(pen, scale) {
      if (revision !== store.state?.revision) void fetchLines();
      for (const points of Object.values(lines)) drawLine(pen, points, "#ffffff", 1.5 / scale);
      for (const handle of handles.toReversed()) {
        drawDot(
          pen,
          handle.at,
          (handle.isNew ? 3.5 : 5.5) / scale,
          handle === chosen ? GOLD : handle.isNew ? "#8fd0ff" : "#fff",
        );
      }
    },
  });
}

/** The points themselves come first, and then the middles between them. @param {Record<string, Point[]>} lines */
function handlesOf(lines) {
  /** @type {Handle[]} */
  const handles = [];
  for (const [line, points] of Object.entries(lines)) {
    points.forEach((at, index) => {
      const before = points[index - 1];
      handles.unshift({
        line,
        index,
        isNew: false,
        at,
        beside: [before, points[index + 1]].filter(Boolean),
      });
      if (!before) return;
      handles.push({
        line,
        index,
        isNew: true,
        at: [(at[0] + before[0]) / 2, (at[1] + before[1]) / 2],
        beside: [before, at],
      });
    });
  }
  return handles;
}
