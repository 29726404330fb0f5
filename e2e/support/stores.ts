const HEADER = [
  'id',
  'name',
  'street',
  'nr',
  'zipcode',
  'city',
  'country',
  'lat',
  'lng',
  'phone',
  'email',
  'homepage',
  'hours',
  'image',
];

export const HOSTILE_NAME = '<img src=x onerror=alert(1)>';

/** 45 stores in a line that runs north from the middle of Berlin, nearest first. */
const berlin = Array.from({ length: 45 }, (_, index) => ({
  name: `Berlin Store ${index + 1}`,
  city: 'Berlin',
  zipcode: '10115',
  country: 'DE',
  lat: 52.526 + index * 0.003,
  lng: 13.4105,
}));

const STORES: Record<string, string | number>[] = [
  ...berlin,
  {
    name: 'Elbe Elektro',
    street: 'Altmarkt',
    nr: '7',
    zipcode: '01067',
    city: 'Dresden',
    country: 'DE',
    lat: 51.0495,
    lng: 13.7381,
    phone: '+49 351 1234567',
    email: 'shop@elbe.example',
    homepage: 'https://elbe.example/shop',
    hours: 'Mo-Fr 09:00-12:00,14:00-18:00',
    image: 'https://photos.example/elbe.jpg',
  },
  { name: 'Twin North', city: 'Hamburg', country: 'DE', lat: 53.56, lng: 10.0 },
  { name: 'Twin South', city: 'Hamburg', country: 'DE', lat: 53.56, lng: 10.0 },
  { name: 'Alster Audio', city: 'Hamburg', country: 'DE', lat: 53.62, lng: 10.13 },
  { name: HOSTILE_NAME, city: 'Köln', country: 'DE', lat: 50.94, lng: 6.96, homepage: 'javascript:alert(1)' },
  // 63 km north of Munich's centre.
  { name: 'Hallertau Hifi', city: 'Geisenfeld', country: 'DE', lat: 48.704, lng: 11.5755 },
  {
    name: 'Night Owl',
    street: 'Broadway',
    nr: '120',
    zipcode: '10271',
    city: 'New York',
    country: 'US',
    lat: 40.7085,
    lng: -74.0109,
    hours: 'Mo 18:00-02:00',
  },
  { name: 'Casco Bay Solar', city: 'Portland', country: 'US', lat: 43.66, lng: -70.26 },
  // Without coordinates, it is placed in the middle of its town.
  { name: 'Front Range Solar', city: 'Denver', country: 'US' },
  { name: 'Taveuni West', country: 'FJ', lat: -16.8, lng: 179.95 },
  { name: 'Taveuni East', country: 'FJ', lat: -16.8, lng: -179.95 },
];

export const STORES_CSV = [
  HEADER,
  ...STORES.map((store, index) => HEADER.map((column) => ({ id: `E${index + 1}`, ...store })[column] ?? '')),
]
  .map((cells) => cells.map((cell) => `"${cell}"`).join())
  .join('\n');

/** In GeoNames' format. */
export const POSTCODES = [
  ['DE', '01067', 'Dresden', 'Sachsen', 'SN', '', '', '', '', '51.0547', '13.7269', '4'],
  ['DE', '10115', 'Berlin', 'Berlin', 'BE', '', '', '', '', '52.5323', '13.3846', '4'],
]
  .map((cells) => cells.join('\t'))
  .join('\n');
