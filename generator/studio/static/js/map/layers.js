// What the colours of the land stand for, and the figures that are written on it.

/** @import { Position } from "../types" */

export const LAYERS = ["Owners", "Sides", "Income", "Forces", "Connections"];
export const IMPASSABLE = "#a39a84";
const PLAIN = "#ece4cf";
const RICHEST = { Income: [196, 128, 12], Forces: [150, 28, 24] };

/** @param {Position | null | undefined} position @param {string} layer @returns {Map<string, number>} */
export function figuresOf(position, layer) {
  const figures = new Map();
  if (layer === "Income") {
    for (const [area, { income }] of Object.entries(position?.areas ?? {}))
      figures.set(area, income);
  } else if (layer === "Forces") {
    for (const row of position?.rows ?? [])
      figures.set(row.territory, row.value + (figures.get(row.territory) ?? 0));
  }
  return figures;
}

/** @param {Position | null | undefined} position @param {string} layer @returns {Map<string, string>} */
export function coloursOf(position, layer) {
  const figures = figuresOf(position, layer);
  const most = Math.max(1, ...figures.values());
  return new Map(
    Object.entries(position?.areas ?? {}).map(([name, area]) => {
      if (layer === "Income" || layer === "Forces") {
        return [name, shade(RICHEST[layer], Math.sqrt((figures.get(name) ?? 0) / most))];
      }
      return [name, layer === "Owners" ? area.colour : layer === "Sides" ? area.campColour : PLAIN];
    }),
  );
}

/** @param {number[]} deepest @param {number} depth */
function shade(deepest, depth) {
  return `rgb(${[248, 244, 230].map((pale, part) => Math.round(pale + (deepest[part] - pale) * depth))})`;
}
