import type { PanelResult } from '../projects/project.ts';

/** The most urgent first. `unknown` needs a model; with one, it becomes `unverified`. */
const VERDICTS = ['taken', 'unreadable', 'unknown', 'repeated', 'unverified', 'added', 'waiting'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Scan {
  code: string;
  verdict: Verdict;
  /** Read by a camera or a hand scanner, not typed. */
  scanned: boolean;
  productID?: number;
  result?: PanelResult;
}

const LONGEST_SERIAL = 100;

/** A label may also carry a QR code with a web address or a whole data sheet. */
export const couldBeSerial = (code: string): boolean =>
  code.length <= LONGEST_SERIAL && !/^https?:|\p{Cc}/iu.test(code);

/** It is not part of the project yet. */
export const isOpen = ({ verdict }: Scan): boolean => verdict === 'waiting' || verdict === 'unknown';

export const byUrgency = (a: Scan, b: Scan): number => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict);

export function verdictOf({ outcome, taken, unverified }: PanelResult): Verdict {
  if (outcome === 'NEEDS_MODEL' || outcome === 'UNKNOWN_MODEL') return 'unknown';
  if (outcome === 'REPEATED') return 'repeated';
  if (outcome !== 'ADDED') return 'unreadable';
  if (taken > 0) return 'taken';
  return unverified > 0 ? 'unverified' : 'added';
}
