import fc from 'fast-check';
import { Problem } from '../platform/problem.ts';
import { ODD_DATES, ODD_NUMBERS, ODD_TEXTS } from './odd-values.ts';

/** `RUNS=100` makes every property try a hundred times as many inputs. */
export const runs = (count: number) => ({ seed: 1, numRuns: count * Number(process.env.RUNS ?? 1) });

const ODD = [...ODD_TEXTS, ...ODD_DATES, ...ODD_NUMBERS.map(String)];
const piecesOf = (samples) => samples.flatMap((sample) => sample.match(/\p{L}+|\d+|[^\p{L}\d]/gu) ?? []);

/** Texts that are close to the samples, and so get deep into a parser. */
export function textLike(samples: string[]) {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...piecesOf(samples)), weight: 6 },
    fc.constantFrom(...ODD),
    fc.nat(3000).map(String),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), piece), { maxLength: 3 });
  const edited = fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
    const pieces = piecesOf([sample]);
    for (const [place, removed, added] of changes) pieces.splice(place % (pieces.length + 1), removed, added);
    return pieces;
  });
  return fc.oneof({ arbitrary: edited, weight: 3 }, fc.array(piece)).map((pieces) => pieces.join(''));
}

/** A file that is cut short, or has some other bytes. */
export const damaged = (file: Uint8Array) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { maxLength: 3 }),
      fc.option(fc.nat(file.length), { freq: 2 }),
    )
    .map(([changes, length]) => {
      const copy = Buffer.from(file);
      for (const [place, byte] of changes) copy[place] = byte;
      return copy.subarray(0, length ?? file.length);
    });

/** The result, or nothing if the input was refused. Any other error fails the test. */
export async function unlessRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Problem && error.status < 500)) throw error;
  }
}

/** Each piece of a sample, repeated where it stands. A pattern that backtracks would take minutes over one of these. */
export function* longTextsLike(samples: string[], length: number) {
  const seen = new Set();
  for (const pieces of samples.map((sample) => piecesOf([sample]))) {
    for (const [index, piece] of pieces.entries()) {
      const kind = piece.replace(/[a-z]+/i, 'a').replace(/\d+/, '1');
      if (!seen.has(kind)) yield `${pieces.slice(0, index).join('')}${piece.repeat(length / piece.length)}!`;
      seen.add(kind);
    }
  }
}
