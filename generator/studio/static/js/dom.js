// Builds elements, and brings the page in line with them. Text is only ever text.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {{ readonly length: number, readonly [index: number]: Child }} Children */
/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler | Record<string, string>>} Props */

const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit", "onkeydown"];
const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} tag With its classes, as in "p.quiet"
 * @param {Props} [props]
 * @param {...Child} children
 */
export function h(tag, props = {}, ...children) {
  const [name = "", ...classes] = tag.split(".");
  const element = document.createElement(name || "div");
  element.append(...nodesOf(children));
  for (const [key, value] of Object.entries(props)) {
    if (key === "style") {
      for (const [rule, to] of Object.entries(value ?? {})) element.style.setProperty(rule, to);
    } else if (typeof value === "function") {
      // A handler that returned false would cancel its event.
      Reflect.set(element, key, (/** @type {Event} */ event) => void value(event));
    } else if (key !== "value" && value !== false && value != null) {
      element.setAttribute(key, value === true && !key.startsWith("aria-") ? "" : String(value));
    }
  }
  element.classList.add(...classes);
  if ("value" in props) {
    Reflect.set(element, "value", props.value ?? "");
    element.dataset.shown = String(props.value ?? "");
  }
  return element;
}

/** @param {string} name @param {Record<string, string | number>} attributes @param {...Element} children */
export function svg(name, attributes, ...children) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * Elements that are alike stay, and with them the focus, the scrolling and what is being typed.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const old = [...parent.childNodes];
  const pairs = nodesOf(children).map((node) => {
    const index = old.findIndex((candidate) => likeness(candidate) === likeness(node));
    return { node, match: index < 0 ? undefined : old.splice(index, 1)[0] };
  });
  for (const gone of old) gone.remove();
  let next = parent.firstChild;
  for (const { node, match } of pairs) {
    if (match && match === next) next = match.nextSibling;
    else parent.insertBefore(match ?? node, next);
    if (match && match !== node) update(match, node);
  }
}

/** @param {Child[]} children @returns {Node[]} */
function nodesOf(children) {
  return /** @type {unknown[]} */ (children)
    .flat(Infinity)
    .filter((child) => child !== false && child != null && child !== "")
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/** @param {Node} node */
function likeness(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.classList[node.classList.length - 1]} ${node.getAttribute("data-key")}`;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const shown = fresh.getAttribute("data-shown");
  const isBeingTyped = old === document.activeElement && old.getAttribute("data-shown") === shown;
  for (const { name } of [...old.attributes])
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  patch(old, ...fresh.childNodes);
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  const isKept = isBeingTyped && !(old instanceof HTMLSelectElement);
  if (shown !== null && !isKept && Reflect.get(old, "value") !== shown)
    Reflect.set(old, "value", shown);
}
