// Shows where a counter may stand, and pins it where it is put.

import { complain, toast } from "../dialogs.js";
import { shapeOf } from "./shapes.js";
import { carrying, stackAt, useTool } from "./tools.js";

/** @import { Counter, Territory, Tool } from "../types" */
/** @import { Store } from "../store.js" */
/** @import { Pictures } from "./pictures.js" */

/** @param {Store} store @param {Counter} counter */
function openHexes(store, counter) {
  const { army, label } = counter;
  const path = new Path2D();
  /** @type {Promise<Record<string, string>>} */
  const numbers = store.get(`legal?${new URLSearchParams({ army, counter: label })}`);
  let count = 0;
  numbers.then((found) => {
    const open = store.board?.territories.filter(({ name }) => name in found) ?? [];
    for (const hex of open) path.addPath(shapeOf(hex).path);
    store.update(() => (count = open.length));
  }, complain);
  return {
    count: () => count,
    /** @param {CanvasRenderingContext2D} pen @param {number} scale */
    draw(pen, scale) {
      Object.assign(pen, {
        fillStyle: "#27c24c58",
        strokeStyle: "#0b6b25",
        lineWidth: 1.5 / scale,
      });
      pen.fill(path);
      pen.stroke(path);
    },
    /** @param {Territory} hex */
    async pin({ name }) {
      const hex = (await numbers)[name];
      if (!hex) {
        if (!store.tool) placeCounter(store, counter);
        return toast(`${label} may not stand in ${name}. Choose one of the green hexes.`, "error");
      }
      if (await store.edit({ do: "PinCounter", army, counter: label, hex })) {
        store.update(() => Object.assign(store, { selected: name, tool: undefined }));
      }
    },
  };
}

/** @param {Store} store @param {Counter} counter */
export function placeCounter(store, counter) {
  const hexes = openHexes(store, counter);
  useTool(store, {
    name: `place ${counter.army} ${counter.label}`,
    get hint() {
      const count = hexes.count();
      return count
        ? `${counter.label} may stand in ${count} hexes, shown in green. Click one to pin it there.`
        : "Finding the hexes…";
    },
    click: ({ territory }) => territory && hexes.pin(territory),
    draw: hexes.draw,
  });
}

/** @param {Store} store @param {Pictures} pictures @returns {Tool} */
export function pinning(store, pictures) {
  /** @param {import("../types").Spot} spot */
  const counterAt = (spot) => {
    const stack = stackAt(store, spot);
    const counters = store.state?.position?.counters;
    return counters?.find(
      (each) => !each.turn && each.territory === stack?.territory && each.picture === stack.picture,
    );
  };
  return {
    name: "pin",
    click: (spot) =>
      store.update(
        () => (store.selected = stackAt(store, spot)?.territory ?? spot.territory?.name),
      ),
    describe: (spot) =>
      counterAt(spot) && `${counterAt(spot)?.label} · ${counterAt(spot)?.formation}`,
    grab(spot) {
      const counter = counterAt(spot);
      if (!counter) return undefined;
      return () => {
        const hexes = openHexes(store, counter);
        const carried = carrying(
          store,
          pictures,
          { picture: counter.picture, unit: counter.label },
          hexes.pin,
        );
        return {
          drop: carried.drop,
          draw: (pen, over) => (hexes.draw(pen, over.scale), carried.draw(pen, over)),
        };
      };
    },
  };
}
