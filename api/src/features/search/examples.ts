import type { ListedStore, Pins } from './schemas.ts';

export const EXAMPLE_STORE: ListedStore = {
  orgunitID: 42,
  displayname: 'Example Solar',
  erpnumber: 'D-1001',
  distance: 1.84,
  address: {
    street: 'Beispielweg',
    nr: '1',
    complement: null,
    zipcode: '10115',
    city: 'Berlin',
    state: null,
    country: 'DE',
    lat: 52.532,
    lng: 13.386,
  },
  precision: 'exact',
  phone: '+49 30 23125000',
  email: 'shop@example.com',
  homepage: 'https://example.com',
  description: null,
  image: null,
  erpusage: 'RCSP_GOLD',
  tier: { code: 'RCSP_GOLD', name: 'Gold' },
  categories: [{ code: 'ELECTRO', name: 'Electronics' }],
  services: [{ code: 'DELIVERYSERVICE', name: 'Delivery' }],
  openingtimes: [{ dayOfWeek: 1, openingHour: 9, openingMinutes: 0, closingHour: 18, closingMinutes: 30 }],
  closedDates: ['12-25'],
  hoursNote: null,
  timeZone: 'Europe/Berlin',
  openNow: true,
  demoDeviceCount: 0,
  contactable: true,
};

const bounds = { west: 13.386, south: 52.532, east: 13.386, north: 52.532 };
const stores = [{ orgunitID: 42, displayname: 'Example Solar', erpusage: 'RCSP_GOLD' }];

export const EXAMPLE_PINS: Pins = { list: [{ lat: 52.532, lng: 13.386, count: 1, bounds, stores }], total: 1, bounds };
