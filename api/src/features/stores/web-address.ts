const LONGEST = 500;

/** A link as people type it, with `https://` added; undefined for anything that a browser should not open. */
export function webAddress(text: string): string | undefined {
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  if (address.length > LONGEST || /\s/.test(address) || !URL.canParse(address)) return undefined;
  const { hostname, username } = new URL(address);
  return /\.[a-z][a-z0-9-]+$/.test(hostname) && !username ? address : undefined;
}
