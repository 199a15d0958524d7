// The page's files: in memory for the app, and in IndexedDB for good. What cannot be stored is tried again.

import { Database, isPhoto } from "./database.js";
import { Files } from "./files.js";

/** @import { Change } from "./database.js" */
/** @import { Entry } from "./files.js" */

const RETRY_MS = 1000;
/** Where the files that the player has picked are lent from. They are never stored. */
const PICKED = "picked/";

/** @param {unknown} error */
export const nameOf = (error) => (error instanceof Error || error instanceof DOMException ? error.name : String(error));

export class Store {
  files = new Files();
  /** The name of the exception with which storing fails, if it does. */
  failure = /** @type {string | undefined} */ (undefined);
  onFailure = () => {};
  /** Resolves when the writes so far have ended. Writes go one at a time. */
  #writing = Promise.resolve();
  #isDue = false;
  /** The photo that was last lent. A jigsaw asks for it at every move. */
  #photo = /** @type {[string, Blob] | undefined} */ (undefined);
  /** @type {Map<string, Entry>} */
  #picked = new Map();
  #picks = 0;
  #database;

  /** @param {string} name */
  constructor(name) {
    this.#database = new Database(name);
    this.files.onChange = () => this.#saveSoon();
  }

  async load() {
    this.files.entries = await this.#database.load();
    this.files.changed.clear();
  }

  /** Resolves once every change so far has been tried. */
  flushed() {
    return this.#writing;
  }

  /**
   * Makes `file` readable by jobs, under the name that is returned.
   * @param {File} file
   */
  pick(file) {
    const name = `${PICKED}${this.#picks++}/${file.name}`;
    this.#picked.set(name, { modified: file.lastModified, length: file.size, parts: [file] });
    return name;
  }

  /**
   * The files whose names begin with one of `starts`, for a Web Worker.
   * @param {string[]} starts
   * @param {boolean} withPhotos
   */
  async lend(starts, withPhotos) {
    /** @type {Map<string, Entry>} */
    const lent = new Map();
    for (const [name, entry] of starts.length ? [...this.files.entries, ...this.#picked] : []) {
      if (!starts.some((start) => name.startsWith(start))) continue;
      if (entry.parts || !withPhotos) {
        lent.set(name, entry);
      } else {
        // A photo that cannot be fetched is lent without its bytes, and the job finds it unreadable.
        const blob = this.#photo?.[0] === name ? this.#photo[1] : await this.#database.photo(name).catch(() => {});
        this.#photo = blob ? [name, blob] : undefined;
        lent.set(name, { ...entry, parts: blob ? [blob] : undefined });
      }
    }
    return lent;
  }

  /**
   * Stores what a job has written, and says whether the browser took it. If not, nothing has changed.
   * @param {Change[]} changes
   * @returns {Promise<boolean>}
   */
  adopt(changes) {
    const adopted = this.#writing.then(async () => {
      await this.#database.store(changes);
      for (const [name, entry] of changes) {
        if (entry) this.files.entries.set(name, isPhoto(name) ? { ...entry, parts: undefined } : entry);
        else this.files.entries.delete(name);
        if (this.#photo?.[0] === name) this.#photo = undefined;
      }
    });
    this.#writing = adopted.catch(() => {});
    return adopted.then(
      () => true,
      () => false,
    );
  }

  /** All that one turn of the page writes goes into one transaction. */
  #saveSoon() {
    if (this.#isDue || this.files.inUse) return;
    this.#isDue = true;
    this.#writing = this.#writing.then(() => this.#save());
  }

  async #save() {
    const { files } = this;
    /** @type {Change[]} */
    const changes = [...files.changed].map(([name, first]) => [name, files.entries.get(name), first]);
    files.changed.clear();
    this.#isDue = false;
    const failure = await this.#database.store(changes).then(() => undefined, nameOf);
    if (failure) {
      changes.forEach(([name, , first]) => files.mark(name, first));
      setTimeout(() => this.#saveSoon(), RETRY_MS);
    }
    if (failure !== this.failure) {
      this.failure = failure;
      this.onFailure();
    }
  }
}
