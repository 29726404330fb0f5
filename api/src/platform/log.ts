import { type DestinationStream, destination, type Logger, pino } from 'pino';

export type Log = Logger;

/** Databases and mail servers quote what they refuse. */
export const withoutPersonalData = (text: string): string =>
  text
    .replace(/(?<![^\s<>"'/])[^\s<>"'/]+@[^\s<>"'/]+/g, '[address]')
    .replace(/\b[A-Z]{2}\d{2}(?: ?[A-Z\d]){11,30}\b/g, '[IBAN]')
    .replace(/: ".*"/g, ': "[value]"');

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutPersonalData(String(error)) };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    stack: withoutPersonalData(error.stack ?? error.message),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** JSON lines on standard error. Requests appear by their route, since a URL may hold a visitor's position. */
export function createLog(level: string, stream: DestinationStream = destination(2)): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, req: ({ method, routeOptions }) => ({ method, route: routeOptions?.url }) },
    },
    stream,
  );
}
