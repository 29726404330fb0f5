import { isPossiblePhoneNumber, isSupportedCountry } from 'libphonenumber-js';
import { email } from '../../http/fields.ts';
import { PUBLIC_FILES_PATH } from '../../platform/files/public-files.ts';
import { oneLine, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { webAddress } from '../stores/web-address.ts';

const LONGEST_PHONE = 100;

/** The number as written, if its length suits its country. */
export function readPhone(cell: string, country: string): string | Unreadable {
  const phone = oneLine(cell.normalize('NFKC')).replace(/^tel(efon)?\.?:? ?/i, '');
  const possible =
    phone.length <= LONGEST_PHONE && isPossiblePhoneNumber(phone, isSupportedCountry(country) ? country : undefined);
  return possible ? phone : new Unreadable('is not one phone number', 'not_a_phone');
}

export const readEmail = (cell: string): string | Unreadable =>
  email.safeParse(cell.normalize('NFKC').replace(/^mailto:/i, '')).data ??
  new Unreadable('is not one e-mail address', 'not_an_email');

export const readHomepage = (cell: string): string | Unreadable =>
  webAddress(cell) ?? new Unreadable('is not a web address (http or https, up to 500 characters)', 'not_a_web_address');

export function readImage(cell: string): string | Unreadable {
  if (cell.startsWith(PUBLIC_FILES_PATH) && /^\w+\.\w+$/.test(cell.slice(PUBLIC_FILES_PATH.length))) return cell;
  // A bare file name would pass for a host.
  return cell.includes('/')
    ? readHomepage(cell)
    : new Unreadable('is not the web address of a picture', 'not_a_picture');
}
