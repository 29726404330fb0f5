import { Select, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { DateField } from '../../components/fields/DateField.tsx';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { useLanguageOptions } from '../../lib/languages.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import type { ConsumerValues } from './consumer-values.ts';

/** What few registrations need. */
export function MoreFields({ form }: { form: ApiForm<ConsumerValues> }): ReactNode {
  const t = useT('consumers');
  const languages = useLanguageOptions();
  const salutations = optionsOf(t, 'salutation', ['EMPTY', 'MS', 'MR']);
  const text = (path: string, type = 'text'): ReactNode => (
    <TextInput key={path} type={type} label={t(path.replace('person.', ''))} {...form.getInputProps(path)} />
  );
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <Select label={t('salutation')} data={salutations} {...form.getInputProps('person.salutation')} />
      {text('person.title')}
      <Select
        label={t('certificateLanguage')}
        placeholder={t('byCountry')}
        clearable
        data={languages}
        {...form.getInputProps('language')}
      />
      <DateField label={t('birthdate')} {...form.getInputProps('person.birthdate')} />
      {['phonemobile', 'phonework', 'phonemobilework', 'fax'].map((name) => text(`person.${name}`, 'tel'))}
      {['erpnumber', 'homepage', 'taxnumber', 'salestaxid', 'gln'].map((path) => text(path))}
    </SimpleGrid>
  );
}
