import type { Platform } from '../platform/platform.ts';

export interface Terminal {
  /** A line of the result, on standard output. */
  print(text: string): void;
  /** How far the work is, on standard error. */
  progress(text: string): void;
}

/** The work behind a command. It may run inside a server, so `args` is JSON, with absolute paths. */
export type Command<Args> = (platform: Platform, args: Args, terminal: Terminal) => Promise<void>;
