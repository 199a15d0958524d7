// Plays the samples that the app makes.

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();

  /** A browser lets sound start only within a gesture, and iOS stops it again at every interruption. */
  wake() {
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /**
   * Says whether there is a sound of this name.
   * @param {string} name
   */
  play(name) {
    const buffer = this.#buffers.get(name);
    if (!buffer) return false;
    const context = (this.#context ??= new AudioContext());
    // A sound that waited for the next gesture would come at the wrong moment.
    if (context.state === "running" || navigator.userActivation?.isActive) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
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
    buffer.copyToChannel(new Float32Array(samples).map((sample) => sample / 32768), 0);
    this.#buffers.set(name, buffer);
  }
}
