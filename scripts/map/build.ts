// Cuts the widget's overview map into vector tiles: dist/map/<set>/<z>-<x>-<y>.pbf, listed in dist/map/index.json.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CREDITS } from './credits.ts';
import { countryLabels, countryOutlines, landLayers } from './land.ts';
import { type Tile, tilesOf } from './tiles.ts';
import { townLabels } from './towns.ts';

const OUTPUT = 'dist/map';

function writeSet(name: string, tiles: Iterable<Tile>): string[] {
  mkdirSync(join(OUTPUT, name), { recursive: true });
  return Array.from(tiles, ({ id, data }) => {
    writeFileSync(join(OUTPUT, name, `${id}.pbf`), data);
    return id;
  });
}

const sets = {
  land: { maxZoom: 5, layers: landLayers() },
  labels: { maxZoom: 7, layers: { countries: countryLabels(), towns: townLabels() } },
};

const index = Object.entries(sets).map(([name, { maxZoom, layers }]) => [
  name,
  { maxZoom, tiles: writeSet(name, tilesOf(layers, maxZoom)) },
]);
writeFileSync(join(OUTPUT, 'index.json'), JSON.stringify(Object.fromEntries(index)));
writeFileSync(join(OUTPUT, 'outlines.json'), JSON.stringify(countryOutlines()));
writeFileSync(join(OUTPUT, 'CREDITS.txt'), CREDITS);
