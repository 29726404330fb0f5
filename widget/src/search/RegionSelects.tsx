import type { VNode } from 'preact';
import { Select } from '../ui/Select.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';

interface CountryProps {
  countries: { id: string }[];
  value: string;
  name?: string;
  fault?: string;
  onChange(country: string): void;
}

export function CountrySelect({ countries, ...select }: CountryProps): VNode {
  const { t, locale } = useWidget();
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  const { compare } = new Intl.Collator(locale);
  const options = countries.map(({ id }) => ({ id, name: names.of(id) ?? id })).sort((a, b) => compare(a.name, b.name));
  return <Select label={t('field.country')} options={options} {...select} />;
}

interface StateProps {
  country: string;
  state: string;
  onChange(state: string): void;
}

export function StateSelect({ country, state, onChange }: StateProps): VNode {
  const { t, language } = useWidget();
  const { answer } = useAnswer('/v1/utils/states', { country, language });
  const options = [{ id: '', name: '–' }, ...(answer?.list ?? [])];
  return <Select label={t('field.state')} value={state} options={options} onChange={onChange} />;
}
