import { NumberInput, Select, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { ColorField } from '../../components/fields/ColorField.tsx';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useLocatorLanguageOptions } from '../../lib/languages.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import type { Draft } from './draft.ts';

export function LookFields({ form }: { form: ApiForm<Draft> }): ReactNode {
  const t = useT('locators');
  const languages = useLocatorLanguageOptions();
  const brand = useSession().brands.find(({ slug }) => slug === form.values.brand);

  return (
    <Section title={t('look')} description={t('look.help')}>
      <Select
        label={t('variant')}
        placeholder={t('asBrand')}
        clearable
        data={optionsOf(t, 'variant', ['CONSUMER', 'INSTALLER'])}
        {...form.getInputProps('variant')}
      />
      <SimpleGrid cols={2} spacing="sm" verticalSpacing="md">
        <NumberInput
          label={t('radius')}
          placeholder={t('asBrand')}
          allowNegative={false}
          {...form.getInputProps('radius')}
        />
        <Select
          label={t('units')}
          placeholder={t('units.auto')}
          clearable
          data={optionsOf(t, 'units', ['km', 'mi'])}
          {...form.getInputProps('units')}
        />
        {(['primaryColor', 'secondaryColor'] as const).map((field) => (
          <ColorField
            key={field}
            label={t(field)}
            pickerLabel={t('pickColor', { label: t(field) })}
            placeholder={brand?.[field]}
            {...form.getInputProps(field)}
          />
        ))}
      </SimpleGrid>
      <Select
        label={t('language')}
        placeholder={t('language.auto')}
        clearable
        data={languages}
        {...form.getInputProps('language')}
      />
    </Section>
  );
}
