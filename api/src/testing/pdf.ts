import { extractText } from 'unpdf';

// PDF.js names this global when it loads, and Node 20 lacks it.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };

/** The text that a reader can copy from each page. */
export const pagesOf = async (file) => (await extractText(new Uint8Array(file))).text;
