/** Whether a statement failed on the unique index or constraint of this name. */
export function violates(error: unknown, constraint: string): boolean {
  const { code, constraint: name } = Object(error);
  return code === '23505' && name === constraint;
}
