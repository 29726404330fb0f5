import { SERVER } from '../api.ts';

/** Only web addresses become links or pictures. */
export function webUrl(text: string | null, base?: string): URL | undefined {
  const url = text && URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

export const isFirstParty = ({ origin }: URL): boolean => [new URL(SERVER).origin, location.origin].includes(origin);
