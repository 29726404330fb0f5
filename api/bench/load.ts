import autocannon from 'autocannon';

export interface Speed {
  perSecond: number;
  /** In milliseconds, as is `p99`. */
  median: number;
  p99: number;
}

const CONNECTIONS = 8;

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;

export const median = (values: number[]): number => quantile(values, 0.5);

/** Asks for the paths in turn, from several connections at once. */
export async function measure(url: string, paths: string[], seconds: number): Promise<Speed> {
  let sent = 0;
  // Autocannon's own figures are whole milliseconds.
  const latencies: number[] = [];
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    timeout: 60,
    requests: [{ setupRequest: (request) => ({ ...request, path: paths[sent++ % paths.length] }) }],
    setupClient: (client) => client.on('response', (_status, _bytes, milliseconds) => latencies.push(milliseconds)),
  });
  if (result.errors + result.non2xx > 0) throw new Error(`${result.errors + result.non2xx} requests failed`);
  return { perSecond: latencies.length / result.duration, median: median(latencies), p99: quantile(latencies, 0.99) };
}

/** Prints a figure beside its target, and fails the run if it falls short. */
export function report(figure: string, target: string, isMet: boolean): void {
  console.log(`${figure} (target: ${target})${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}
