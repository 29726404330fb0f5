import { readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { type Html, html } from '../../../platform/html.ts';
import { packagePath } from '../../../platform/package-files.ts';
import type { Region } from '../schemas.ts';

type Point = [x: number, y: number];

/** A piece of land, in hundredths of a degree. The file lists the largest first. */
interface Outline {
  country: string;
  ring: Point[];
}

const [WIDTH, HEIGHT, MARGIN] = [640, 560, 16];
/** One for each region that a contest can have. White text reads on all of them. */
const COLORS = '#1f6fb2 #b45309 #0f7b5f #8a4fb5 #b3365b #5b6b1a #0e7490 #7a5230 #4f5bd5 #a3322a #475569 #a1348f'.split(
  ' ',
);

export const regionColor = (index: number): string => COLORS[index] as string;

const mercator = ([lng, lat]: Point): Point => [
  (lng * Math.PI) / 18_000,
  -Math.asinh(Math.tan((lat * Math.PI) / 18_000)),
];

function boxOf(points: Point[]): { centre: Point; width: number; height: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { centre: [(left + right) / 2, (top + bottom) / 2], width: right - left, height: bottom - top };
}

/** Empty for a ring that is out of view or too small to see. */
function pathOf(ring: Point[]): string {
  const kept: Point[] = [];
  for (const [x, y] of ring) {
    // What lies outside is pressed flat against the frame.
    const point: Point = [
      Math.round(Math.min(Math.max(x, -9), WIDTH + 9)),
      Math.round(Math.min(Math.max(y, -9), HEIGHT + 9)),
    ];
    const last = kept.at(-1);
    if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) >= 2) kept.push(point);
  }
  const { width, height } = boxOf(kept);
  return Math.min(width, height) < 2 ? '' : `M${kept.join(' ')}z`;
}

function draw(regions: Region[]): Html {
  const outlines: Outline[] = JSON.parse(readFileSync(packagePath('dist/map/outlines.json'), 'utf8'));
  // Overseas parts would shrink the rest, so a country's largest piece alone decides what is in view.
  const mainlands = regions
    .flatMap(({ countries }) => countries)
    .flatMap((code) => outlines.find(({ country }) => country === code)?.ring ?? []);
  const { centre, width, height } = boxOf(
    (mainlands.length > 0 ? mainlands : outlines.flatMap(({ ring }) => ring)).map(mercator),
  );
  const scale = Math.min((WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height, 3000);
  const place = ([x, y]: Point): Point => [WIDTH / 2 + (x - centre[0]) * scale, HEIGHT / 2 + (y - centre[1]) * scale];

  const landOf = (regionIndex: number): string =>
    outlines
      .filter(({ country }) => regions.findIndex(({ countries }) => countries.includes(country)) === regionIndex)
      .map(({ ring }) => pathOf(ring.map(mercator).map(place)))
      .join('');
  const shapes = regions.map(
    ({ name }, index) => html`<path fill="${regionColor(index)}" d="${landOf(index)}"><title>${name}</title></path>`,
  );
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" stroke="#fff" stroke-width=".7" stroke-linejoin="round">
<rect width="100%" height="100%" fill="#eef4f8" stroke="none"/><path fill="#d5dadd" d="${landOf(-1)}"/>${shapes}</svg>`;
}

const drawn = new LRUCache<string, string>({ max: 20, memoMethod: (key) => draw(JSON.parse(key)).source });

/** An SVG of the regions' countries, each region in its colour. */
export const regionMap = (regions: Region[]): string => drawn.memo(JSON.stringify(regions));
