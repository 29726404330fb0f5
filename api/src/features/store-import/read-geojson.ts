import { z } from 'zod';
import { Extent } from '../../platform/extent.ts';
import { centreOf } from '../../platform/sphere.ts';
import {
  checkCells,
  checkExtent,
  checkFileSize,
  cleanCell,
  type Table,
  unreadableFile,
} from '../../platform/spreadsheets/table.ts';
import { decodeUtf8 } from '../../platform/spreadsheets/utf8.ts';

const position = z.tuple([z.union([z.number(), z.string()]), z.union([z.number(), z.string()])], z.unknown());
const outline = z.array(z.tuple([z.number(), z.number()], z.unknown())).min(1);
const shape = z.union([outline, z.array(outline).min(1), z.array(z.array(outline).min(1)).min(1)]);
const feature = z.object({
  id: z.unknown().optional(),
  geometry: z.object({ coordinates: z.unknown().optional() }).nullish().catch(null),
  properties: z.record(z.string(), z.unknown()).nullish().catch(null),
});
const features = z.array(feature.catch({}));
const geoJson = z.union([
  z.object({ features }).transform((collection) => collection.features),
  feature.extend({ type: z.literal('Feature') }).transform((single) => [single]),
]);

export const isJson = (bytes: Uint8Array): boolean =>
  /^\s*(\{|\[\s*[{\]])/.test(new TextDecoder().decode(bytes.subarray(0, 200)));

const isGroup = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isPlain = (value: unknown): boolean => typeof value !== 'object';
const cellOf = (value: unknown): string => cleanCell([value].flat().filter(isPlain).join('; '));

/** A point's latitude and longitude, or those of the middle of a building's outline. */
function placeOf(coordinates: unknown): [lat: unknown, lng: unknown] | undefined {
  const point = position.safeParse(coordinates).data;
  if (point) return [point[1], point[0]];
  if (!shape.safeParse(coordinates).success) return undefined;
  const corners = (coordinates as unknown[][]).flatMap(function cornersOf(part): number[][] {
    return Array.isArray(part[0]) ? (part as unknown[][]).flatMap(cornersOf) : [part as number[]];
  });
  const extent = new Extent();
  for (const [lng = 0, lat = 0] of corners) extent.add({ lat, lng });
  const box = extent.box();
  if (!box) return undefined;
  const { lat, lng } = centreOf(box);
  return [lat.toFixed(7), lng.toFixed(7)];
}

function cellsOf({ id, geometry, properties }: z.infer<typeof feature>): Map<string, string> {
  const cells = new Map<string, string>();
  const place = placeOf(geometry?.coordinates);
  if (place) cells.set('latitude', cellOf(place[0])).set('longitude', cellOf(place[1]));
  // A group such as `address: { street, city }` gives a column for each of its members.
  const entries = Object.entries(properties ?? {});
  const members = entries.flatMap(([, value]) => (isGroup(value) ? Object.entries(value) : []));
  for (const [key, value] of [...entries, ['id', id] as const, ...members]) {
    if (value !== undefined && !isGroup(value) && !cells.get(key)) cells.set(key, cellOf(value));
  }
  return cells;
}

/** Parsing builds every value at once, and `{},` takes twenty times its size. An object or a list counts as two more. */
function checkValueCount(bytes: Uint8Array): void {
  const [comma, brace, bracket] = Buffer.from(',{[');
  let values = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === comma) values += 1;
    else if (byte === brace || byte === bracket) values += 2;
  }
  checkCells(values);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadableFile(`The file is not valid JSON: ${(error as Error).message}`);
  }
}

/** Features as rows, numbered from 1, with a column for each property. */
export function readGeoJson(bytes: Uint8Array): Table {
  checkFileSize(bytes.length);
  checkValueCount(bytes);
  const json = parseJson(decodeUtf8(bytes));
  checkExtent((json as { features?: unknown[] }).features?.length ?? 0, 0);
  const records = geoJson.safeParse(json).data?.map(cellsOf);
  if (!records) throw unreadableFile('The file is JSON, but not GeoJSON: it needs a list of "features".');
  const headers = [...new Set(records.flatMap((cells) => [...cells.keys()]))];
  checkExtent(records.length, headers.length);
  checkCells(records.length * headers.length);
  return {
    header: { number: 0, cells: headers.map(cleanCell) },
    rows: records.map((cells, index) => ({ number: index + 1, cells: headers.map((key) => cells.get(key) ?? '') })),
    epoch1904: false,
    skippedSheets: [],
  };
}
