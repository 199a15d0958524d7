// The files in IndexedDB. docs/reference/web.md gives the layout.

/** @import { Entry } from "./files.js" */

/**
 * A file's name, what it now holds if it is still there, and the number of its first part that has changed.
 * @typedef {[string, Entry | undefined, number]} Change
 */

const STORES = ["files", "texts", "photos"];

/** @param {string} name */
export const isPhoto = (name) => /\.(jpg|png)$/.test(name);

/**
 * @param {string} name
 * @param {number} first
 */
const partsOf = (name, first) => IDBKeyRange.bound([name, first], [name, Infinity]);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * Every file, with the bytes of all but the photos.
   * @returns {Promise<Map<string, Entry>>}
   */
  load() {
    return this.#transact("readonly", (transaction) => {
      const [files, texts] = [transaction.objectStore("files"), transaction.objectStore("texts")];
      const [names, facts, keys, parts] = [files.getAllKeys(), files.getAll(), texts.getAllKeys(), texts.getAll()];
      return () => {
        /** @type {Map<string, Entry>} */
        const entries = new Map();
        names.result.map(String).forEach((name, index) => {
          entries.set(name, { ...facts.result[index], parts: isPhoto(name) ? undefined : [] });
        });
        keys.result.forEach((key, index) => {
          entries.get(/** @type {[string, number]} */ (key)[0])?.parts?.push(parts.result[index]);
        });
        return entries;
      };
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<Blob>}
   */
  photo(name) {
    return this.#transact("readonly", (transaction) => {
      const parts = transaction.objectStore("photos").getAll(partsOf(name, 0));
      return () => new Blob(parts.result);
    });
  }

  /**
   * Stores all of `changes` or none.
   * @param {Change[]} changes
   */
  store(changes) {
    return this.#transact("readwrite", (transaction) => {
      for (const [name, entry, first] of changes) {
        const [files, parts] = [
          transaction.objectStore("files"),
          transaction.objectStore(isPhoto(name) ? "photos" : "texts"),
        ];
        parts.delete(partsOf(name, first));
        entry?.parts?.slice(first).forEach((part, index) => parts.put(part, [name, first + index]));
        if (entry) files.put({ modified: entry.modified, length: entry.length }, name);
        else files.delete(name);
      }
      // No `commit()`: if the page is closing, WebKit then commits the deletions without the puts.
      return () => {};
    });
  }

  /**
   * iOS drops a connection in the background, so a failure gets a second try on a new one.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(transaction: IDBTransaction) => () => T} ask Makes the requests, and returns what reads their results.
   * @returns {Promise<T>}
   */
  async #transact(mode, ask, isLastTry = false) {
    const connection = (this.#connection ??= this.#open());
    try {
      const transaction = (await connection).transaction(STORES, mode, { durability: "strict" });
      return await new Promise((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
        try {
          const read = ask(transaction);
          transaction.oncomplete = () => resolve(read());
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    } catch (error) {
      if (this.#connection === connection) this.#connection = undefined;
      connection.then((database) => database.close()).catch(() => {});
      if (isLastTry) throw error;
      return this.#transact(mode, ask, true);
    }
  }

  async #open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
    const database = await answer(request);
    database.onversionchange = () => database.close();
    return database;
  }
}
