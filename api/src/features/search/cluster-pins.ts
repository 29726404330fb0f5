import { type Box, boxHolds, boxOf, distanceKm, radians, WORLD } from '../../platform/sphere.ts';
import type { Entry } from './entry.ts';
import type { Pin, Pins } from './schemas.ts';

const TILE_PIXELS = 512;
const PIN_SPACING_PIXELS = 48;
const MOST_PINS = 2000;

/** At this zoom, or this close, zooming in no longer parts stores, so their pin names them. */
const STACK = { zoom: 16, km: 0.05, mostNames: 100 };

/** Stores in one square of a grid over the map. `x` and `y` add up their positions, in units of a square. */
interface Cell {
  column: number;
  row: number;
  x: number;
  y: number;
  entries: Entry[];
}

const cellKey = (column: number, row: number): number => column * 2 ** 26 + row;

function gridOf(entries: Entry[], zoom: number): Map<number, Cell> {
  const cellsAcross = (TILE_PIXELS * 2 ** zoom) / PIN_SPACING_PIXELS;
  const grid = new Map<number, Cell>();
  for (const entry of entries) {
    const lat = Math.max(-85, Math.min(85, entry.facets.lat));
    const x = (entry.facets.lng / 360 + 0.5) * cellsAcross;
    const y = (0.5 - Math.atanh(Math.sin(radians(lat))) / (2 * Math.PI)) * cellsAcross;
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const cell = grid.get(cellKey(column, row)) ?? { column, row, x: 0, y: 0, entries: [] };
    if (cell.entries.push(entry) === 1) grid.set(cellKey(column, row), cell);
    cell.x += x;
    cell.y += y;
    if (grid.size > MOST_PINS) return gridOf(entries, zoom - 1);
  }
  return grid;
}

const gapBetween = (a: Cell, b: Cell): number =>
  Math.hypot(a.x / a.entries.length - b.x / b.entries.length, a.y / a.entries.length - b.y / b.entries.length);

/** A grid alone would leave pins overlapping at its lines, so fuller cells take in their close neighbours. */
function mergeNeighbours(grid: Map<number, Cell>): Entry[][] {
  const fullestFirst = [...grid].sort(([keyA, a], [keyB, b]) => b.entries.length - a.entries.length || keyA - keyB);
  return fullestFirst.flatMap(([key, cell]) => {
    if (!grid.delete(key)) return [];
    const around = [-1, 0, 1].flatMap((right) =>
      [-1, 0, 1].map((down) => cellKey(cell.column + right, cell.row + down)),
    );
    let { entries } = cell;
    for (const neighbourKey of around) {
      const neighbour = grid.get(neighbourKey);
      if (!neighbour || gapBetween(cell, neighbour) >= 1) continue;
      entries = entries.concat(neighbour.entries);
      grid.delete(neighbourKey);
    }
    return [entries];
  });
}

function pinOf(entries: Entry[], zoom: number): Pin {
  const points = entries.map(({ facets }) => facets);
  const bounds = boxOf(points);
  const extent = distanceKm({ lat: bounds.south, lng: bounds.west }, { lat: bounds.north, lng: bounds.east });
  const named = zoom >= STACK.zoom || extent < STACK.km ? entries.toSorted((a, b) => a.storeId - b.storeId) : [];
  return {
    lat: points.reduce((sum, { lat }) => sum + lat, 0) / points.length,
    lng: points.reduce((sum, { lng }) => sum + lng, 0) / points.length,
    count: entries.length,
    bounds,
    stores: named
      .slice(0, STACK.mostNames)
      .map(({ storeId, facets }) => ({ orgunitID: storeId, displayname: facets.name, erpusage: facets.tier })),
  };
}

export function clusterPins(entries: Entry[], zoom: number, viewport: Box = WORLD): Pins {
  const inView = entries.filter(({ facets }) => boxHolds(viewport, facets));
  const list = mergeNeighbours(gridOf(inView, Math.min(zoom, 22))).map((cluster) => pinOf(cluster, zoom));
  return { list, total: list.length, bounds: entries.length > 0 ? boxOf(entries.map(({ facets }) => facets)) : null };
}
