/** Stands where an erased name or text was. It reads the same in every language. */
export const ERASED = '***';
