import { MultiSelect, Select, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { CountriesField } from '../../components/fields/CountriesField.tsx';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useTiers } from '../partners/partner.ts';
import type { RulesForm } from './values.ts';

const withKnown = (value: string, kind: 'timeZone' | 'currency'): string[] => [
  ...new Set([value, ...Intl.supportedValuesOf(kind)]),
];

export function GeneralFields({ form }: { form: RulesForm }): ReactNode {
  const t = useT('programmes');
  const choice = (name: 'timeZone' | 'currency'): ReactNode => (
    <Select
      label={t(name)}
      searchable
      limit={50}
      allowDeselect={false}
      data={withKnown(form.values[name], name)}
      {...form.getInputProps(name)}
    />
  );
  return (
    <Section title={t('general')}>
      <Switch
        label={t('active')}
        description={t('active.hint')}
        {...form.getInputProps('active', { type: 'checkbox' })}
      />
      <FieldRow>
        <TextInput label={t('name')} required {...form.getInputProps('name')} />
        <TextInput label={t('coinName')} required {...form.getInputProps('coinName')} />
      </FieldRow>
      <FieldRow>
        {choice('timeZone')}
        {choice('currency')}
      </FieldRow>
      <FieldRow>
        <DateField label={t('startsOn')} required {...form.getInputProps('startsOn')} />
        <DateField label={t('endsOn')} {...form.getInputProps('endsOn')} />
      </FieldRow>
    </Section>
  );
}

export function MemberFields({ form }: { form: RulesForm }): ReactNode {
  const t = useT('programmes');
  return (
    <Section title={t('members')} description={t('members.hint')}>
      <MultiSelect label={t('tiers')} data={useTiers().options} {...form.getInputProps('tiers')} />
      <CountriesField label={t('countries')} {...form.getInputProps('countries')} />
    </Section>
  );
}
