// The tools that every tab shares: selecting, picking an area, and dragging stacks.

import { toast } from "../dialogs.js";
import { drawStack, GOLD, highlight } from "./marks.js";

/** @import { Spot, Stack, Territory, Tool } from "../types" */
/** @import { Store } from "../store.js" */
/** @import { Pictures } from "./pictures.js" */

/** @param {Store} store @returns {Tool} */
export function selecting(store) {
  return {
    name: "select",
    click: ({ territory }) => store.update(() => (store.selected = territory?.name)),
  };
}

/** @param {Store} store @param {Tool | undefined} tool */
export function useTool(store, tool) {
  store.update(() => (store.tool = tool));
}

/**
 * @param {Store} store
 * @param {{ hint: string, among?: string[], isRepeated?: boolean }} asked
 * @param {(territory: Territory) => unknown} choose
 */
export function pick(store, { hint, among, isRepeated }, choose) {
  useTool(store, {
    name: hint,
    hint,
    click({ territory }) {
      if (!territory) return;
      if (among && !among.includes(territory.name))
        return toast(`${territory.name} cannot be chosen here.`, "error");
      if (!isRepeated) useTool(store, undefined);
      choose(territory);
    },
  });
}

/** @param {Store} store @param {Spot} spot @returns {Stack | undefined} */
export function stackAt(store, { at: [x, y] }) {
  const size = store.board?.unitSize ?? 0;
  return store.state?.position?.stacks.findLast(
    ({ at }) => x >= at[0] && x < at[0] + size && y >= at[1] && y < at[1] + size,
  );
}

/** @param {Store} store @param {Pictures} pictures @param {Pick<Stack, "picture" | "unit">} stack @param {(on: Territory) => unknown} drop */
export function carrying(store, pictures, stack, drop) {
  const size = store.board?.unitSize ?? 0;
  return {
    /** @param {CanvasRenderingContext2D} pen @param {Spot} over */
    draw(pen, { at, territory, scale }) {
      highlight(pen, territory, GOLD, 2 / scale);
      const growth = Math.max(1 / scale, 1);
      pen.save();
      pen.transform(growth, 0, 0, growth, ...at);
      drawStack(pen, stack, [-size / 2, -size / 2], size, pictures);
      pen.restore();
    },
    /** @param {Spot} on */
    drop: ({ territory }) => territory && drop(territory),
  };
}

/** @param {Store} store @param {Pictures} pictures @returns {Tool} */
export function deploying(store, pictures) {
  return {
    name: "deploy",
    click: (spot) =>
      store.update(
        () => (store.selected = stackAt(store, spot)?.territory ?? spot.territory?.name),
      ),
    describe(spot) {
      const stack = stackAt(store, spot);
      return stack && `${stack.count} ${stack.unit} · ${stack.nation} · ${stack.territory}`;
    },
    grab(spot) {
      const stack = stackAt(store, spot);
      return (
        stack &&
        (() => carrying(store, pictures, stack, (target) => moveStack(store, stack, target.name)))
      );
    },
  };
}

/** @param {Store} store @param {Pick<Stack, "nation" | "unit" | "territory">} stack @param {string} target */
export async function moveStack(store, { nation, unit, territory: source }, target) {
  if (source !== target && (await store.edit({ do: "MoveStack", nation, unit, source, target }))) {
    store.update(() => (store.selected = target));
  }
}
