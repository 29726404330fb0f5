import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Place } from '../api.ts';
import { Field } from '../ui/Field.tsx';
import { Icon } from '../ui/Icon.tsx';
import { PLACE } from '../ui/icons.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { searchPlace } from './search-place.ts';

const TYPING_PAUSE_MS = 150;

/** The town or the postcode, with suggestions while typing. */
export function PlaceInput({ name }: { name: 'city' | 'zipcode' }): VNode {
  const { widget, t, language, address, faults, searchedAddress } = useWidget();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const { country, state } = address;
  const q = address[name].trim();
  const query = open && q.length > 1 && country !== '' && { country, state, q, language };
  const { answer } = useAnswer('/v1/address/suggestions', query, TYPING_PAUSE_MS);
  const places = (query && answer?.list) || [];
  const fault = faults[name];

  function type(value: string): void {
    // After a search, the other field describes the old place, and would contradict the new one.
    const stale = address === searchedAddress && { city: '', zipcode: '' };
    widget.set({ address: { ...address, ...stale, [name]: value }, faults: {}, sheet: 'full' });
    setOpen(true);
    setActive(-1);
  }

  function choose(place: Place): void {
    setOpen(false);
    void searchPlace(widget, place);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = event.key === 'Enter' && places[active];
    if (event.isComposing) return;
    if (step || chosen) event.preventDefault();
    if (step && places.length > 0) setActive((Math.max(active, -step) + step + places.length) % places.length);
    else if (chosen) choose(chosen);
    else if (event.key === 'Enter' || event.key === 'Escape') setOpen(false);
  }

  return (
    <Field label={t(`field.${name}`)} fault={fault && t(fault)}>
      {(control) => (
        <>
          <input
            {...control}
            name={name}
            role="combobox"
            autocomplete="off"
            enterkeyhint="search"
            maxLength={name === 'city' ? 100 : 20}
            aria-autocomplete="list"
            aria-expanded={places.length > 0}
            aria-controls={`${name}-list`}
            aria-activedescendant={places[active] && `${name}-${active}`}
            value={address[name]}
            onInput={(event) => type(event.currentTarget.value)}
            onKeyDown={onKeyDown}
            onBlur={() => setOpen(false)}
          />
          <div
            class="suggestions"
            role="listbox"
            id={`${name}-list`}
            aria-label={t('search.suggestions')}
            hidden={places.length === 0}
          >
            {places.map((place, index) => (
              <button
                key={index}
                type="button"
                role="option"
                id={`${name}-${index}`}
                tabIndex={-1}
                aria-selected={index === active}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => choose(place)}
              >
                <Icon path={PLACE} />
                {place.label}
              </button>
            ))}
          </div>
        </>
      )}
    </Field>
  );
}
