/** The comma in `6,93217E+12` is a spreadsheet's doing, which the server explains. */
const SEPARATORS = /[\r\n\t;]|,(?!\d+E\+\d)/i;

/** The serials in a pasted text. Spaces separate them only if nothing else does, since a serial may have one. */
export function splitSerials(text: string): string[] {
  const list = text.trim();
  const parts = list.split(SEPARATORS.test(list) ? SEPARATORS : /\s/);
  return parts.map((part) => part.trim().replace(/^"(.*)"$/, '$1')).filter(Boolean);
}
