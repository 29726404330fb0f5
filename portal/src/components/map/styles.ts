import { addProtocol, type StyleSpecification, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?url';
import { overviewStyle } from '../../../../widget/src/map/overview-style.ts';
import type { TileIndex } from '../../../../widget/src/map/overview-tiles.ts';
import { queryClient } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';

const MAPBOX_CREDIT =
  '© <a href="https://www.mapbox.com/about/maps">Mapbox</a> © <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a>';

const tileIndex = (): Promise<TileIndex> =>
  queryClient.fetchQuery({
    queryKey: ['map tiles'],
    queryFn: async () => (await fetch('/-/map/index.json')).json(),
    staleTime: 'static',
  });

setWorkerUrl(workerUrl);
addProtocol('overview', async ({ url }, { signal }) => {
  const [set, id] = url.replace('overview://', '').split('/') as [keyof TileIndex, string];
  if (!(await tileIndex())[set].tiles.includes(id)) return { data: new ArrayBuffer(0) };
  return { data: await (await fetch(`/-/map/${set}/${id}.pbf`, { signal })).arrayBuffer() };
});

/** The built-in map of the locator, which contacts nobody. */
export const loadOverview = async (language: string): Promise<StyleSpecification> =>
  overviewStyle(await tileIndex(), language);

export async function loadStreets(streets: NonNullable<Schemas['Locator']['streets']>): Promise<StyleSpecification> {
  if (streets.provider === 'mapbox' && streets.styleUrl.startsWith('mapbox://')) {
    // MapLibre cannot read Mapbox's own styles, but Mapbox serves each of them as pictures too.
    const style = streets.styleUrl.replace('mapbox://styles/', 'https://api.mapbox.com/styles/v1/');
    const tiles = [`${style}/tiles/512/{z}/{x}/{y}@2x?access_token=${streets.accessToken}`];
    return {
      version: 8,
      sources: { streets: { type: 'raster', tiles, attribution: MAPBOX_CREDIT } },
      layers: [{ id: 'streets', type: 'raster', source: 'streets' }],
    };
  }
  const response = await fetch(streets.styleUrl);
  if (!response.ok) throw new Error(`The map style answered ${response.status}`);
  return response.json();
}
