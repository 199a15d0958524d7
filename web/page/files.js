// The data folder in memory. The page has all of it, and a Web Worker has the files that it was lent.

/**
 * A file. The page keeps no `parts` of a photo that is safely stored.
 * @typedef {{ modified: number, length: number, parts?: (Uint8Array<ArrayBuffer> | Blob)[] }} Entry
 */

/** A part is added to until it has this many bytes. */
const PART = 1 << 16;
/** A blob is read this many bytes at a time, since each read is slow to start. */
const BLOCK = 1 << 20;

/** A file as it was when it was opened. */
class Contents {
  /** @type {{ start: number, bytes: Uint8Array }} */
  #block = { start: 0, bytes: new Uint8Array() };

  /** @param {Entry} entry */
  constructor({ length, parts }) {
    this.length = length;
    this.parts = parts;
  }

  /**
   * Copies bytes from `at` on, and says how many. It throws if the file cannot be read.
   * @param {number} at
   * @param {Uint8Array} into
   */
  read(at, into) {
    if (at >= this.length) return 0;
    if (at < this.#block.start || at >= this.#block.start + this.#block.bytes.length) this.#block = this.#load(at);
    const from = at - this.#block.start;
    const bytes = this.#block.bytes.subarray(from, from + into.length);
    into.set(bytes);
    return bytes.length;
  }

  /** @param {number} at */
  #load(at) {
    let start = 0;
    for (const part of this.parts ?? []) {
      const size = part instanceof Blob ? part.size : part.length;
      if (at < start + size) {
        if (!(part instanceof Blob)) return { start, bytes: part };
        const skipped = at - start - ((at - start) % BLOCK);
        const block = new FileReaderSync().readAsArrayBuffer(part.slice(skipped, skipped + BLOCK));
        return { start: start + skipped, bytes: new Uint8Array(block) };
      }
      start += size;
    }
    throw new Error("The file was not lent.");
  }
}

export class Files {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /**
   * The files that have changed, each with the number of its first changed part.
   * @type {Map<string, number>}
   */
  changed = new Map();
  /** Another tab has the folder. */
  inUse = false;
  /** Every write fails, as on a full disk. */
  isFull = false;
  onChange = () => {};

  /** @param {string} name */
  open(name) {
    const entry = this.entries.get(name);
    return entry && new Contents(entry);
  }

  /** @returns {Uint8Array<ArrayBuffer>[]} */
  draft() {
    return [];
  }

  /**
   * `replace`, `append` and `delete` return whether they succeeded.
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>[]} parts
   */
  replace(name, parts) {
    return this.#write(name, parts, 0);
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  append(name, bytes) {
    const parts = [...(this.entries.get(name)?.parts ?? [])];
    const last = parts.at(-1);
    if (last instanceof Uint8Array && last.length < PART) {
      const joined = new Uint8Array(last.length + bytes.length);
      joined.set(last);
      joined.set(bytes, last.length);
      parts[parts.length - 1] = joined;
    } else {
      parts.push(bytes);
    }
    return this.#write(name, parts, parts.length - 1);
  }

  /** @param {string} name */
  delete(name) {
    return !this.entries.has(name) || this.#write(name, undefined, 0);
  }

  /**
   * The files that are directly in `folder`.
   * @param {string} folder
   */
  names(folder) {
    const start = folder && `${folder}/`;
    return [...this.entries.keys()].filter((name) => name.startsWith(start) && !name.includes("/", start.length));
  }

  /** @param {string} name */
  modified(name) {
    return this.entries.get(name)?.modified ?? 0;
  }

  /**
   * Notes that `name` has changed from part `first` on.
   * @param {string} name
   * @param {number} first
   */
  mark(name, first) {
    this.changed.set(name, Math.min(first, this.changed.get(name) ?? first));
  }

  /**
   * @param {string} name
   * @param {Entry["parts"]} parts
   * @param {number} first
   */
  #write(name, parts, first) {
    if (this.isFull) return false;
    if (parts) {
      const length = parts.reduce((sum, part) => sum + (part instanceof Blob ? part.size : part.length), 0);
      this.entries.set(name, { modified: Date.now(), length, parts });
    } else {
      this.entries.delete(name);
    }
    this.mark(name, first);
    this.onChange();
    return true;
  }
}
