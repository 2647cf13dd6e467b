// The game's own pictures, fetched when they are first wanted.

import { ofScenario } from "../api.js";

/** @import { Store } from "../store.js" */

const RETRY_AFTER = 1500;

/** @param {Store} store @param {string} path */
export function addressOf(store, path) {
  const version = /^(\w+Tiles\/|misc\/name_)/.test(path) ? store.art?.ground : store.art?.pieces;
  const file = path.split("/").map(encodeURIComponent).join("/");
  return `api/${ofScenario(store.key, `art/${version}/${file}`)}`;
}

/** @param {Store} store @param {string} path @returns {string | undefined} */
export function addressOfPiece(store, path) {
  return store.art?.pictures.includes(path) ? addressOf(store, path) : undefined;
}

export class Pictures {
  /** @type {Map<string, { version: string, image?: ImageBitmap, isCurrent: boolean }>} */
  #kept = new Map();
  underWay = 0;

  /** @param {Store} store @param {() => void} onArrival */
  constructor(store, onArrival) {
    this.store = store;
    this.onArrival = onArrival;
  }

  /** Until a new one has arrived, the old one serves. @param {string} path */
  piece(path) {
    return this.store.art ? this.#entry(path, this.store.art.pieces).image : undefined;
  }

  /** @param {string} path */
  ground(path) {
    const entry = this.store.art && this.#entry(path, this.store.art.ground);
    return entry?.isCurrent ? entry.image : undefined;
  }

  /** @param {string} path @param {string} version */
  #entry(path, version) {
    const old = this.#kept.get(path);
    if (old?.version === version) return old;
    const entry = { version, image: old?.image, isCurrent: false };
    this.#kept.set(path, entry);
    this.underWay++;
    fetch(addressOf(this.store, path))
      .then(async (reply) => {
        entry.image = await createImageBitmap(await reply.blob());
        entry.isCurrent = true;
      })
      .catch(() => setTimeout(() => (entry.version = ""), RETRY_AFTER))
      .finally(() => {
        this.underWay--;
        this.onArrival();
      });
    return entry;
  }
}
