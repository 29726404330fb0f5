import { ApiError } from '../api.ts';
import type { Faults, FormTextKey } from './form-context.ts';

const BY_CODE: Record<string, FormTextKey> = {
  digits_in_name: 'fault.digits',
  placeholder_name: 'fault.name',
  invalid_phone: 'fault.phone',
  too_big: 'fault.long',
};

const BY_NAME: Record<string, FormTextKey> = {
  email: 'fault.email',
  phone: 'fault.phone',
  homepage: 'fault.homepage',
  'address/zipcode': 'fault.zipcode',
};

const controlsOf = (form: HTMLFormElement): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>('[name]'),
];

/** What the browser can tell without asking the server. */
export function faultsInForm(form: HTMLFormElement): Faults {
  const faults: Faults = {};
  for (const { name, type, value, required, validity } of controlsOf(form)) {
    if (validity.valueMissing || (required && !value.trim()))
      faults[name] = type === 'checkbox' ? 'fault.privacy' : 'fault.required';
    else if (!validity.valid) faults[name] = BY_NAME[name] ?? 'fault.invalid';
  }
  return faults;
}

/** The server's faults, as far as the form has a control for them. */
export function faultsInAnswer(form: HTMLFormElement, error: unknown): Faults {
  const errors = (error instanceof ApiError && error.problem.errors) || [];
  const faults: Faults = {};
  for (const { name } of controlsOf(form)) {
    const fault = errors.find(({ pointer }) => pointer === `/${name}`);
    if (fault) faults[name] = BY_CODE[fault.code] ?? BY_NAME[name] ?? 'fault.invalid';
  }
  return faults;
}

export function focusFirstFault(form: HTMLFormElement, faults: Faults): void {
  controlsOf(form)
    .find(({ name }) => faults[name])
    ?.focus();
}

export function problemInAnswer(error: unknown): FormTextKey {
  const code = error instanceof ApiError && error.problem.code;
  return code === 'rate_limited'
    ? 'problem.rateLimited'
    : code === 'captcha_failed'
      ? 'problem.captcha'
      : 'problem.send';
}
