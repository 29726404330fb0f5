import type { ExpressionSpecification, LayerSpecification, SourceSpecification, StyleSpecification } from 'maplibre-gl';
import type { TileIndex } from './overview-tiles.ts';

const COLOURS = {
  water: '#c3dcea',
  land: '#edf1e6',
  builtUp: '#e9e4dc',
  border: '#b3b0b8',
  town: '#434c53',
  minor: '#737b80',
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
/** The radius of a town's likely extent, which grows with the root of its population. */
const extentAt = (zoom: number): ExpressionSpecification => ['*', ['sqrt', population], 0.2 * 2 ** (zoom - 10)];

const line = (id: string, paint: object): LayerSpecification => ({
  id,
  type: 'line',
  source: 'land',
  'source-layer': id,
  layout: { 'line-join': 'round' },
  paint,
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
      'text-font': [font, 'sans-serif'],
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
      id: 'built-up',
      type: 'circle',
      ...towns,
      minzoom: 5,
      paint: {
        'circle-color': COLOURS.builtUp,
        'circle-radius': ['interpolate', ['exponential', 2], ['zoom'], 5, extentAt(5), 13, extentAt(13)],
        'circle-blur': 0.35,
        'circle-opacity': byZoom(5, 0, 7, 1),
      },
    },
    { id: 'lakes', type: 'fill', source: 'land', 'source-layer': 'lakes', paint: { 'fill-color': COLOURS.water } },
    line('rivers', {
      'line-color': COLOURS.water,
      'line-width': byZoom(3, 0.5, 10, 4),
      'line-opacity': byZoom(10, 1, 12, 0),
    }),
    line('states', { 'line-color': COLOURS.border, 'line-width': 0.7, 'line-dasharray': [4, 3] }),
    line('borders', { 'line-color': COLOURS.border, 'line-width': byZoom(1, 0.4, 8, 1.6) }),
    townNames('towns', ['<', population, 500_000], 'system-ui'),
    townNames('cities', ['>=', population, 500_000], 'system-ui'),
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
