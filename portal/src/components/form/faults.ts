import type { Fault } from '../../api/problem.ts';
import type { Translate } from '../../lib/texts.ts';

/** `/address/zipcode` is the field `address.zipcode`. */
export const fieldOfPointer = (pointer: string): string => pointer.slice(1).replaceAll('/', '.');

const valueAt = (values: unknown, field: string): unknown =>
  field.split('.').reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], values);

const SHAPE_CODES = ['too_small', 'invalid_type', 'invalid_format', 'invalid_value'];

/** The API's codes for size and format are the same for all kinds of value, but people need other words for each. */
function wordingOf(code: string, field: string, value: unknown): string {
  const isEmpty = value === null || `${value}`.trim() === '';
  if (isEmpty && SHAPE_CODES.includes(code)) return 'required';
  if (typeof value === 'string' && code === 'too_big') return 'too_long';
  if (typeof value === 'string' && code === 'too_small') return 'too_short';
  if (code === 'invalid_format' && /email$/i.test(field)) return 'invalid_email';
  return code;
}

/** Looks for `fault.<field>.<code>`, `fault.<code>` and `error.<code>`, and else gives the server's own words. */
export function faultText(t: Translate, { code, detail }: Fault, field: string, values: unknown): string {
  const name = field.split('.').at(-1);
  const wording = wordingOf(code, field, valueAt(values, field));
  return t([`fault.${name}.${code}`, `fault.${wording}`, `error.${code}`], { defaultValue: detail });
}

/** A multi-select marks only its label. */
const MARKED_REQUIRED = '[required], label[data-required] ~ * .mantine-MultiSelect-inputField';

/** The fields of a form that are marked `required` and still empty. */
export function emptyRequiredFields(form: HTMLFormElement, values: unknown): string[] {
  const inputs = form.querySelectorAll<HTMLElement>(`[data-path]:is(${MARKED_REQUIRED}):not(:disabled)`);
  return [...inputs]
    .map((input) => input.dataset.path ?? '')
    .filter((field) => valueAt(values, field) === false || `${valueAt(values, field) ?? ''}`.trim() === '');
}
