/** A spreadsheet program runs a CSV cell that starts like a formula. An apostrophe in front keeps it text. */
export const guardText = (text: string): string => (/^'*\s*[=+\-@]|^'+\d+$/.test(text) ? `'${text}` : text);

/** Undoes `guardText`, and the `'00123` or `="00123"` with which others protect leading zeros. */
export const unguardText = (text: string): string =>
  text.replace(/^="([^"]*)"$/, '$1').replace(/^'(?='*\s*[=+\-@]|'*\d+$)/, '');
