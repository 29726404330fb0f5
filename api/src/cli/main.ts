import { DatabaseUnavailable } from '../platform/database/errors.ts';
import { Problem } from '../platform/problem.ts';
import { program } from './program.ts';
import { printFailure } from './terminal.ts';

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Problem || error instanceof DatabaseUnavailable)) throw error;
  printFailure(error.message);
}
