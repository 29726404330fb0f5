export interface Fault {
  /** A JSON pointer into the body, query or path. */
  pointer: string;
  code: string;
  detail: string;
}

/** A refusal whose message is meant for the user. The API answers with it, and a command prints it. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly errors?: Fault[],
  ) {
    super(detail);
  }
}

export const notFound = (thing: string): Problem => new Problem(404, 'not_found', `There is no such ${thing}.`);

export const invalidInput = (errors: Fault[]): Problem =>
  new Problem(400, 'invalid_input', 'Some fields are invalid.', errors);
