import type { VNode } from 'preact';
import { Field } from '../ui/Field.tsx';
import { Icon } from '../ui/Icon.tsx';
import { SEARCH } from '../ui/icons.ts';
import { useWidget } from '../widget.ts';
import { countryOf, inCountry } from './blank-search.ts';
import { PlaceInput } from './PlaceInput.tsx';
import { RadiusFields } from './RadiusFields.tsx';
import { CountrySelect, StateSelect } from './RegionSelects.tsx';
import { searchAddress } from './search-place.ts';

export function AddressForm(): VNode {
  const { widget, t, locator, address, searchedAddress } = useWidget();

  function changeCountry(country: string): void {
    const form = inCountry(widget.state, country);
    // A place that was typed but not yet found may well be meant for the new country.
    widget.set(address === searchedAddress ? form : { ...form, address: { ...address, country, state: '' } });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void searchAddress(widget);
    const [faulty] = Object.keys(widget.state.faults);
    (event.target as Element).querySelector<HTMLElement>(`[name=${faulty}]`)?.focus();
  }

  return (
    <form class="stack" noValidate onSubmit={submit}>
      <div class="row">
        {locator.countries.length > 1 && (
          <CountrySelect countries={locator.countries} value={address.country} onChange={changeCountry} />
        )}
        {countryOf(locator, address.country)?.hasStates && (
          <StateSelect {...address} onChange={(state) => widget.set({ address: { ...address, state } })} />
        )}
      </div>
      <div class="row place">
        <PlaceInput name="city" />
        <PlaceInput name="zipcode" />
      </div>
      {locator.streetSearch && (
        <Field label={t('field.street')}>
          {(control) => (
            <input
              {...control}
              maxLength={200}
              value={address.street}
              onInput={(event) => widget.set({ address: { ...address, street: event.currentTarget.value } })}
            />
          )}
        </Field>
      )}
      <div class="row">
        <RadiusFields />
        <button type="submit" class="button primary">
          <Icon path={SEARCH} />
          {t('search.submit')}
        </button>
      </div>
    </form>
  );
}
