export interface Serial {
  /** As written, without a configured prefix. */
  serial: string;
  /** What serials are compared by. */
  key: string;
  removedPrefix?: string;
}

export function readSerial(text: string, prefixes: string[]): Serial {
  const written = text.trim();
  const [removedPrefix] = prefixes
    .filter((prefix) => written.length > prefix.length && written.toUpperCase().startsWith(prefix.toUpperCase()))
    .sort((a, b) => b.length - a.length);
  const serial = written.slice(removedPrefix?.length ?? 0).trim();
  return { serial, key: serial.toUpperCase(), removedPrefix };
}

/** A spreadsheet shows a long number like this, and saves it so, without its last digits. */
export const isShortenedNumber = (text: string): boolean => /^\d[.,]\d+E\+\d+$/i.test(text.trim());
