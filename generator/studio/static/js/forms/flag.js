// A flag, as a picture and a row for each of its layers. The server reads the layers and draws them.

import { h } from "../dom.js";
import { button, iconButton, select } from "../widgets.js";

/** @import { Slot } from "./slot.js" */

const COLOUR = /^#[0-9a-f]{6}$/i;

/** @param {Slot} slot */
export function flagEditor(slot) {
  const layers = typeof slot.value === "string" ? [slot.value] : slot.list.map(String);
  /** @param {number} index @param {...string} rest */
  const replace = (index, ...rest) => {
    const changed = layers.toSpliced(index, 1, ...rest);
    return slot.put(changed.length ? changed : null);
  };
  const picture = h("img", {
    src: `api/flag?${new URLSearchParams({ layers: layers.join(",") })}`,
    alt: "The flag",
  });
  /** @param {string} shape */
  const add = (shape) =>
    replace(
      layers.length,
      ["stripes", "bars"].includes(shape) ? `${shape} #c8102e #ffffff` : `${shape} #ffffff`,
    );
  return h(
    ".flag",
    {},
    h(
      ".adding",
      {},
      picture,
      select([["", "Add a layer…"], ...slot.options()], "", add, { id: slot.id }),
    ),
    h(
      "ol.rows",
      {},
      layers.map((layer, index) =>
        layerRow(layer, index + 1, (...rest) => replace(index, ...rest)),
      ),
    ),
  );
}

/** @param {string} layer @param {number} number @param {(...layers: string[]) => unknown} replace */
function layerRow(layer, number, replace) {
  const words = layer.trim().split(/\s+/);
  const [first, last] = [
    words.findIndex((word) => COLOUR.test(word)),
    words.findLastIndex((word) => COLOUR.test(word)),
  ];
  /** @param {number} start @param {number} count @param {...string} others */
  const reword = (start, count, ...others) =>
    replace(
      words
        .toSpliced(start, count, ...others)
        .join(" ")
        .trim(),
    );
  const colours = words.map(
    (word, index) =>
      COLOUR.test(word) &&
      h("input", {
        type: "color",
        value: word,
        "aria-label": `Colour ${index - first + 1} of layer ${number}`,
        onchange: (event) => reword(index, 1, event.target.value),
      }),
  );
  const rest = h("input", {
    value: words.slice(last + 1).join(" "),
    placeholder: "size 40",
    "aria-label": `Size and place of layer ${number}`,
    onchange: (event) => reword(last + 1, words.length, event.target.value),
  });
  const hasBands = last > first;
  return h(
    "li",
    {},
    h("span.shape", {}, words.slice(0, Math.max(first, 0)).join(" ")),
    colours,
    hasBands &&
      button("+", () => reword(last + 1, 0, "#1b2f6e"), {
        class: "plain",
        "aria-label": `Add a colour to layer ${number}`,
      }),
    !words.includes("field") && rest,
    iconButton("close", `Remove layer ${number}`, () => replace()),
  );
}
