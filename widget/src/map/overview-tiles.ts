import { SERVER } from '../api.ts';

export type TileIndex = Record<'land' | 'labels', { maxZoom: number; tiles: string[] }>;

let index: TileIndex | undefined;

async function fetchFile(path: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(`${SERVER}-/map/${path}`, { signal, credentials: 'omit' });
  if (!response.ok) throw new Error(`The overview map's ${path} answered ${response.status}`);
  return response;
}

export async function loadTileIndex(signal: AbortSignal): Promise<TileIndex> {
  index ??= (await (await fetchFile('index.json', signal)).json()) as TileIndex;
  return index;
}

/** Most of the world has no tile. Asking the index first keeps 404s out of the host page's console. */
export async function loadOverviewTile(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const [set, id] = url.replace('overview://', '').split('/') as [keyof TileIndex, string];
  const exists = (await loadTileIndex(signal))[set].tiles.includes(id);
  return exists ? (await fetchFile(`${set}/${id}.pbf`, signal)).arrayBuffer() : new ArrayBuffer(0);
}
