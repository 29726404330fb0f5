import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type english from '../../../locales/widget-forms/en.json';
import type { KeyOf, Translate } from '../texts.ts';

export type FormTextKey = KeyOf<typeof english>;

/** By the control's name, which is its path in the request, such as `address/zipcode`. */
export type Faults = Record<string, FormTextKey>;

export interface FormView {
  t: Translate<FormTextKey>;
  faults: Faults;
}

export const FormContext = createContext<FormView | undefined>(undefined);

export const useForm = (): FormView => useContext(FormContext) as FormView;
