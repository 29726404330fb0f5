import { setImmediate } from 'node:timers/promises';

export interface Progress {
  step: 'Reading' | 'Checking' | 'Placing' | 'Saving';
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;

const LONGEST_TURN_MS = 25;

/** Goes through the items, tells how far it is, and lets a server answer requests in between. */
export async function* paced<Item>(
  items: Item[],
  step: Progress['step'],
  onProgress?: OnProgress,
): AsyncGenerator<Item> {
  let turnStart = performance.now();
  for (const [done, item] of items.entries()) {
    if (performance.now() - turnStart > LONGEST_TURN_MS) {
      onProgress?.({ step, done, total: items.length });
      await setImmediate();
      turnStart = performance.now();
    }
    yield item;
  }
}
