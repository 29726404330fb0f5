import { type AnyInput, send } from './client.ts';
import type { Input, PathWith } from './types.ts';

export function saveFile(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves an answer as a file, by default under the name that the server gives it. A plain link would lack the token. */
export async function download<Path extends PathWith<'get'>>(
  path: Path,
  input?: Input<'get', Path>,
  fileName?: string,
): Promise<void> {
  const response = await send('get', path, input as AnyInput);
  const given = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  saveFile(await response.blob(), fileName ?? given ?? '');
}
