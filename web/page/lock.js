// Lets one tab at a time have the saves.

import { answer } from "./database.js";

/**
 * Resolves once this tab has the lock called `name`. It keeps that until it is closed.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function takeLock(name) {
  if (navigator.locks) {
    return new Promise((resolve, reject) =>
      navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject),
    );
  }
  // A page that is served without HTTPS has no Web Locks. But a database cannot be deleted while a tab has it open.
  indexedDB.deleteDatabase(`${name} lock`);
  return answer(indexedDB.open(`${name} lock`)).then((connection) => held.push(connection));
}

/**
 * A connection that nothing refers to may be closed.
 * @type {IDBDatabase[]}
 */
const held = [];
