/** A spreadsheet program runs a CSV cell that starts like a formula. An apostrophe in front keeps it text. */
export const guardText = (text: string): string => (/^'*\s*[=+\-@]/.test(text) ? `'${text}` : text);

/** Undoes `guardText`, and the `="00123"` with which other programs protect leading zeros. */
export const unguardText = (text: string): string =>
  text.replace(/^'(?='*\s*[=+\-@]|\d+$)/, '').replace(/^="([^"]*)"$/, '$1');
