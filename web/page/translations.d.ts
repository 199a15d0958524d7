// .ci/launcher writes this module when the site is built.

/** For each language's tag, every English text and its translation. */
declare const translations: Record<string, Record<string, string>>;
export default translations;
