// Plays the samples that the app makes.

export class Sound {
  // Making a context takes tens of milliseconds, so it is made at launch and not at the first move.
  #context = new AudioContext();
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();

  constructor() {
    this.#context.suspend().catch(() => {});
  }

  /** A browser lets sound start only within a gesture, and iOS stops it again at every interruption. */
  wake() {
    if (this.#buffers.size && this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /**
   * Says whether there is a sound of this name.
   * @param {string} name
   */
  play(name) {
    const buffer = this.#buffers.get(name);
    if (!buffer) return false;
    // A sound that waited for a later gesture would come at the wrong moment.
    if (this.#context.state === "running" || navigator.userActivation?.isActive) {
      const source = new AudioBufferSourceNode(this.#context, { buffer });
      source.connect(this.#context.destination);
      source.start();
    }
    return true;
  }

  /**
   * @param {string} name
   * @param {Int16Array} samples
   * @param {number} sampleRate
   */
  keep(name, samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(
      new Float32Array(samples).map((sample) => sample / 32768),
      0,
    );
    this.#buffers.set(name, buffer);
  }
}
