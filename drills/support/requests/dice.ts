import fc from 'fast-check';

/** Draws one value at a time, since each request depends on the answers before it. */
export function diceFor(seed: number, name: string) {
  let rolls = fc.hash(`${seed} ${name}`);
  const draw = (arbitrary) => fc.sample(arbitrary, { seed: rolls++, numRuns: 1, unbiased: true })[0];
  const between = (min, max) => draw(fc.integer({ min, max }));
  return {
    draw,
    between,
    pick: (choices) => choices[between(0, Math.max(choices.length - 1, 0))],
    chance: (share) => between(0, 999) < share * 1000,
  };
}
