/** Whether a statement failed on the unique index or constraint of this name. */
export function violates(error: unknown, constraint: string): boolean {
  const { code, constraint: name } = Object(error);
  return code === '23505' && name === constraint;
}

/** Not a `Problem`, since jobs take those as final. The statement or commit that met it may have been carried out. */
export class DatabaseUnavailable extends Error {
  constructor(cause: unknown) {
    super('The database cannot be reached at the moment. Please try again shortly.', { cause });
  }
}

/** A lost connection, a refused sign-in, a missing database, a full disk, no free connection, a shutdown, a standby. */
const OUTAGE_CODES = /^(0800|28|3D|53100|53300|57P|25006)/;

/** Whether the driver failed for want of a database, and not because of the statement or its values. */
export function isOutage(error: unknown): boolean {
  const { severity, code } = Object(error);
  return severity ? OUTAGE_CODES.test(code) : !(error instanceof TypeError || error instanceof RangeError);
}
