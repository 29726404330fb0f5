import type { Terminal } from './command.ts';

const CLEAR_LINE = '\r\u001b[K';

// A reader such as `head` may leave early; the work still has to finish.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** Text from a file must not steer the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** On a screen, progress overwrites itself. In a log it gets a line each time. */
export const terminal: Terminal = {
  print(text) {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    console.log(printable(text));
  },
  progress(text) {
    process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + printable(text) : `${printable(text)}\n`);
  },
};

export function printFailure(message: string): void {
  console.error((process.stderr.isTTY ? CLEAR_LINE : '') + printable(message));
  process.exitCode = 1;
}
