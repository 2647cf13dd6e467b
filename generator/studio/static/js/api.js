// Calls to the studio's server. Every address is relative, and so carries the token.

/** @import { Fault } from "./types" */

export class Refusal extends Error {
  /** @param {{ message?: string, faults?: Fault[], needs?: "variant" | "csv", crash?: string }} answer */
  constructor(answer) {
    super(answer.message ?? answer.faults?.[0]?.message ?? "");
    this.needs = answer.needs;
    this.crash = answer.crash;
  }
}

export class Lost extends Error {}

/** @param {string} path @returns {Promise<any>} Null if nothing has changed */
export function get(path) {
  return call(path, {});
}

/** @param {string} path @param {unknown} [body] @returns {Promise<any>} */
export function post(path, body = {}) {
  return call(path, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) });
}

/** @param {string} key @param {string} rest */
export function ofScenario(key, rest) {
  return `scenarios/${encodeURIComponent(key)}/${rest}`;
}

/** @param {string} path @param {RequestInit} options */
async function call(path, options) {
  const reply = await fetch(`api/${path}`, options).catch(() => undefined);
  // Another studio on the same port has another token.
  const isLost = !reply || reply.status === 403;
  document.getElementById("lost")?.toggleAttribute("hidden", !isLost);
  if (isLost) throw new Lost("The studio has stopped, so that was not done.");
  if (reply.status === 204) return null;
  const isJson = reply.headers.get("content-type") === "application/json";
  const answer = isJson ? await reply.json() : { message: await reply.text() };
  if (!reply.ok) throw new Refusal(answer);
  return answer;
}
