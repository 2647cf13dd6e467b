// Turns the pointer and the keyboard on the map into panning, zooming and the tool's actions.

import { distance } from "./shapes.js";

/** @import { Point } from "../types" */
/** @import { MapView } from "./view.js" */

const SMALLEST_DRAG = 4;
const STEP = 80;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {MapView} view */
export function listen(view) {
  const { canvas } = view;
  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = (event) => [event.offsetX, event.offsetY];
  /** @type {{ start: Point, last: Point, isLeft: boolean, hasMoved: boolean } | undefined} */
  let press;

  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    press = { start: pointOf(event), last: pointOf(event), isLeft: !event.button, hasMoved: false };
  };
  canvas.onpointermove = (event) => {
    const now = pointOf(event);
    if (press && !press.hasMoved && distance(now, press.start) > SMALLEST_DRAG) {
      const spot = press.isLeft && view.spotAt(press.start);
      view.drag = spot ? view.tool().grab?.(spot)?.() : undefined;
      press.hasMoved = true;
    }
    const isPanning = press?.hasMoved && !view.drag;
    if (press && isPanning) {
      view.camera?.pan(press.last[0] - now[0], press.last[1] - now[1]);
      press.last = now;
    }
    view.pointAt(isPanning ? undefined : now);
  };
  canvas.onpointerup = (event) => {
    const spot = view.spotAt(pointOf(event));
    if (spot && view.drag) view.drag.drop(spot);
    else if (spot && press?.isLeft && !press.hasMoved) view.tool().click(spot);
    [press, view.drag] = [undefined, undefined];
    view.pointAt(pointOf(event));
  };
  canvas.onpointercancel = canvas.onpointerleave = () => {
    [press, view.drag] = [undefined, undefined];
    view.pointAt(undefined);
  };
  canvas.ondblclick = () => view.tool().finish?.();
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    view.camera?.zoom(0.998 ** (event.deltaY * (event.deltaMode ? 30 : 1)), pointOf(event));
    view.pointAt(pointOf(event));
  });
  canvas.onkeydown = (event) => {
    const { camera } = view;
    if (!camera || event.ctrlKey || event.metaKey || event.altKey) return;
    /** @type {Point} */
    const middle = [camera.width / 2, camera.height / 2];
    const [arrow, spot, step] = [
      ARROWS[event.key],
      view.spotAt(middle),
      event.shiftKey ? STEP / 8 : STEP,
    ];
    if (arrow) camera.pan(arrow[0] * step, arrow[1] * step);
    else if ("+=-".includes(event.key)) camera.zoom(event.key === "-" ? 1 / 1.4 : 1.4);
    else if (event.key === "Home") camera.fit(false);
    else if (["Enter", " "].includes(event.key) && spot) view.tool().click(spot);
    else return;
    event.preventDefault();
    view.pointAt(middle);
  };
}
