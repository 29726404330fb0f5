// A browser that blocks site data throws at any use of localStorage. The choice then lasts for this visit only.
type Key = 'language' | 'consent';

export function recall<Value>(key: Key): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(`dealerhub:${key}`) ?? '');
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: unknown): void {
  try {
    localStorage.setItem(`dealerhub:${key}`, JSON.stringify(value));
  } catch {}
}
