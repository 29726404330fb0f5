import type { VNode } from 'preact';
import { countryOf } from '../search/blank-search.ts';
import { CountrySelect, StateSelect } from '../search/RegionSelects.tsx';
import { TermChips } from '../ui/TermChips.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { useForm } from './form-context.ts';
import { HoursEditor, type HoursRow } from './HoursEditor.tsx';
import { PersonFields } from './PersonFields.tsx';
import { TextField } from './TextField.tsx';

/** What is picked rather than typed. */
export interface StoreChoices {
  country: string;
  state: string;
  categories: string[];
  services: string[];
  hours: HoursRow[];
}

export function StoreFields({
  choices,
  onChange,
}: {
  choices: StoreChoices;
  onChange(change: Partial<StoreChoices>): void;
}): VNode {
  const { widget, locator } = useWidget();
  const { t, faults } = useForm();
  const countries = useAnswer('/v1/utils/countries', widget.scope).answer?.list ?? locator.countries;
  const categories = useAnswer('/v1/utils/categories', widget.scope).answer?.list;
  const services = useAnswer('/v1/utils/services', widget.scope).answer?.list;
  const countryFault = faults['address/country'];

  return (
    <>
      <TextField name="displayname" label="field.displayname" autocomplete="organization" maxLength={200} required />
      <div class="row">
        <CountrySelect
          name="address/country"
          countries={countries}
          value={choices.country}
          fault={countryFault && t(countryFault)}
          onChange={(country) => onChange({ country, state: '' })}
        />
        {countryOf(locator, choices.country)?.hasStates && (
          <StateSelect country={choices.country} state={choices.state} onChange={(state) => onChange({ state })} />
        )}
      </div>
      <div class="row place">
        <TextField name="address/street" label="field.street" maxLength={200} required />
        <TextField name="address/nr" label="field.nr" maxLength={30} />
      </div>
      <div class="row place">
        <TextField name="address/city" label="field.city" autocomplete="address-level2" maxLength={200} required />
        <TextField name="address/zipcode" label="field.zipcode" autocomplete="postal-code" maxLength={20} />
      </div>
      <TextField name="homepage" label="field.homepage" autocomplete="url" maxLength={500} />
      <TextField name="description" label="field.description" type="multiline" maxLength={2000} />
      <TermChips
        legend={t('field.categories')}
        terms={categories}
        chosen={choices.categories}
        onChange={(codes) => onChange({ categories: codes })}
      />
      <TermChips
        legend={t('field.services')}
        terms={services}
        chosen={choices.services}
        onChange={(codes) => onChange({ services: codes })}
      />
      <HoursEditor rows={choices.hours} onChange={(hours) => onChange({ hours })} />
      <fieldset class="stack">
        <legend>{t('register.person')}</legend>
        <PersonFields namePath="contact/" />
      </fieldset>
    </>
  );
}
