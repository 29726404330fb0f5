import { writeList } from '../../platform/spreadsheets/cells.ts';
import { writeHours } from '../opening-hours/write-hours.ts';
import type { Names } from './names.ts';
import type { Values } from './values.ts';

/** A value as the text that reads back as it. */
export function writeCell(values: Values, key: keyof Values, { terms, goods }: Names): string {
  switch (key) {
    case 'pin':
      return values.pin ? `${values.pin.lat}, ${values.pin.lng}` : '';
    case 'hours':
      return writeHours(values.hours);
    case 'categories':
      return writeList(values.categories.map((code) => terms.nameOf('CATEGORY', code)));
    case 'services':
      return writeList(values.services.map((code) => terms.nameOf('SERVICE', code)));
    case 'tier':
      return values.tier ? terms.nameOf('TIER', values.tier) : '';
    case 'products':
      return writeList(goods.namesOf(values.products));
    case 'visible':
      return values.visible ? 'yes' : 'no';
    default:
      return values[key] ?? '';
  }
}
