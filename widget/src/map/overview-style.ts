import type { ExpressionSpecification, LayerSpecification, SourceSpecification, StyleSpecification } from 'maplibre-gl';
import type { TileIndex } from './overview-tiles.ts';

const COLOURS = {
  water: '#b9d9ea',
  land: '#e2edd8',
  builtUp: '#f5f3ee',
  centre: '#f3ebdf',
  border: '#b3b0b8',
  town: '#2f383e',
  minor: '#5a6369',
  halo: '#f8f8f3',
};

const CREDIT =
  '<a href="https://www.naturalearthdata.com" target="_blank" rel="noopener">Natural Earth</a> · <a href="https://www.geonames.org" target="_blank" rel="noopener">GeoNames</a>';

const population: ExpressionSpecification = ['get', 'population'];
const isDue: ExpressionSpecification = ['<=', ['get', 'minZoom'], ['zoom']];
const isDistrict: ExpressionSpecification = ['has', 'district'];
const byZoom = (...stops: number[]): ExpressionSpecification =>
  ['interpolate', ['linear'], ['zoom'], ...stops] as ExpressionSpecification;
/** From a village of 2,000 to a city of 2 million. */
const bySize = (village: number, city: number): ExpressionSpecification => [
  'interpolate',
  ['linear'],
  ['log10', ['max', population, 1]],
  3.3,
  village,
  6.3,
  city,
];
/** The radius of a town's likely extent, which grows about with the root of its population. */
const extentAt = (zoom: number): ExpressionSpecification => ['*', ['^', population, 0.45], 0.66 * 2 ** (zoom - 10)];

const line = (id: string, paint: object): LayerSpecification => ({
  id,
  type: 'line',
  source: 'land',
  'source-layer': id,
  layout: { 'line-join': 'round' },
  paint,
});

/** MapLibre draws fully opaque fills first, which would put them under the built-up areas. */
const water = (id: string): LayerSpecification => ({
  id,
  type: 'fill',
  source: 'land',
  'source-layer': id,
  paint: { 'fill-color': COLOURS.water, 'fill-opacity': 0.999 },
});

function layers(language: string): LayerSpecification[] {
  const name: ExpressionSpecification = ['coalesce', ['get', `name:${language}`], ['get', 'name:en'], ['get', 'name']];
  const towns = { source: 'labels', 'source-layer': 'towns' };
  const halo = { 'text-halo-color': COLOURS.halo, 'text-halo-width': 1.4 };
  const townNames = (id: string, filter: ExpressionSpecification, font: string): LayerSpecification => ({
    id,
    type: 'symbol',
    ...towns,
    filter: ['all', isDue, filter],
    layout: {
      'text-field': name,
      // MapLibre reads the weight from the first name.
      'text-font': [font, 'system-ui', 'sans-serif'],
      'text-size': [
        'interpolate',
        ['linear'],
        ['zoom'],
        3,
        bySize(9, 11.5),
        10,
        ['case', isDistrict, 11, bySize(10.5, 17)],
      ],
      'text-padding': 9,
      // A searched city's name stays clear of the pins at its centre.
      'text-offset': ['step', ['zoom'], ['literal', [0, 0]], 8, ['literal', [0, id === 'cities' ? -1.3 : 0]]],
      'text-max-width': 8,
      'symbol-sort-key': ['-', population],
    },
    paint: {
      ...halo,
      'text-color': ['case', ['any', isDistrict, ['<', population, 15_000]], COLOURS.minor, COLOURS.town],
    },
  });

  return [
    { id: 'water', type: 'background', paint: { 'background-color': COLOURS.water } },
    { id: 'land', type: 'fill', source: 'land', 'source-layer': 'land', paint: { 'fill-color': COLOURS.land } },
    {
      // Neighbouring towns flow together into one built-up area.
      id: 'built-up',
      type: 'heatmap',
      ...towns,
      minzoom: 5,
      maxzoom: 13,
      paint: {
        'heatmap-radius': ['interpolate', ['exponential', 2], ['zoom'], 5, extentAt(5), 13, extentAt(13)],
        'heatmap-color': [
          'interpolate',
          ['linear'],
          ['heatmap-density'],
          0.1,
          `${COLOURS.builtUp}00`,
          0.125,
          COLOURS.builtUp,
          0.42,
          COLOURS.builtUp,
          0.9,
          COLOURS.centre,
        ],
        'heatmap-opacity': byZoom(5, 0, 7, 1, 12, 1, 13, 0),
      },
    },
    water('sea'),
    water('lakes'),
    line('rivers', {
      'line-color': COLOURS.water,
      'line-width': byZoom(3, 0.5, 10, 4),
      'line-opacity': byZoom(10, 1, 12, 0),
    }),
    line('states', { 'line-color': COLOURS.border, 'line-width': 0.7, 'line-dasharray': [4, 3] }),
    line('borders', { 'line-color': COLOURS.border, 'line-width': byZoom(1, 0.4, 8, 1.6) }),
    townNames('towns', ['<', population, 500_000], 'Regular'),
    townNames('cities', ['>=', population, 500_000], 'Bold'),
    {
      id: 'countries',
      type: 'symbol',
      source: 'labels',
      'source-layer': 'countries',
      minzoom: 0.8,
      maxzoom: 6,
      filter: isDue,
      layout: {
        'text-field': name,
        'text-font': ['system-ui', 'sans-serif'],
        'text-size': byZoom(1, 9, 5, 13),
        'text-transform': 'uppercase',
        'text-letter-spacing': 0.12,
        'text-max-width': 7,
        'symbol-sort-key': ['get', 'minZoom'],
      },
      paint: { ...halo, 'text-color': COLOURS.minor },
    },
  ];
}

/** Without `glyphs`, MapLibre draws the names with the device's own fonts. */
export function overviewStyle(index: TileIndex, language: string): StyleSpecification {
  const source = (set: keyof TileIndex): SourceSpecification => ({
    type: 'vector',
    tiles: [`overview://${set}/{z}-{x}-{y}`],
    maxzoom: index[set].maxZoom,
    attribution: CREDIT,
  });
  return { version: 8, sources: { land: source('land'), labels: source('labels') }, layers: layers(language) };
}
