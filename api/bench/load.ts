import autocannon from 'autocannon';

export interface Speed {
  perSecond: number;
  p99: number;
}

const CONNECTIONS = 8;

/** Asks for the paths in turn, from several connections at once. */
export async function measure(url: string, paths: string[], seconds: number): Promise<Speed> {
  let sent = 0;
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    requests: [{ setupRequest: (request) => ({ ...request, path: paths[sent++ % paths.length] }) }],
  });
  if (result.errors + result.non2xx > 0) throw new Error(`${result.errors + result.non2xx} requests failed`);
  return { perSecond: result.requests.total / result.duration, p99: result.latency.p99 };
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Prints a figure beside its target, and fails the run if it falls short. */
export function report(figure: string, target: string, isMet: boolean): void {
  console.log(`${figure} (target: ${target})${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}
