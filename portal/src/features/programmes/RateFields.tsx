import { Autocomplete, Button, Stack, Switch, TagsInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { AmountField, RemovableRow } from './fields.tsx';
import { newRate, type RulesForm } from './values.ts';

export function RateFields({ form, programmeID }: { form: RulesForm; programmeID: number }): ReactNode {
  const t = useT('programmes');
  const products = useGet('/v1/programmes/{id}/products', { path: { id: programmeID }, query: { limit: 1000 } }).data;
  const families = [...new Set(products?.list.flatMap(({ family }) => family ?? []))];
  const add = (
    <Button
      variant="default"
      leftSection={<IconPlus size={16} aria-hidden />}
      onClick={() => form.insertListItem('rates', newRate())}
    >
      {t('rate.add')}
    </Button>
  );
  return (
    <Section title={t('rates')} description={t('rates.hint')}>
      {form.values.rates.map(({ key }, index) => {
        const input = (name: string) => form.getInputProps(`rates.${index}.${name}`);
        return (
          <RemovableRow
            key={key}
            label={t('rate.number', { number: index + 1 })}
            removeLabel={t('remove')}
            onRemove={() => form.removeListItem('rates', index)}
          >
            <Stack flex={1} miw={0} gap="sm">
              <FieldRow>
                <Autocomplete label={t('family')} required data={families} {...input('family')} />
                <TagsInput label={t('models')} acceptValueOnBlur {...input('models')} />
              </FieldRow>
              <FieldRow>
                <AmountField label={t('coinsPerKw')} required decimalScale={3} {...input('coinsPerKw')} />
                <DateField label={t('startsOn')} required {...input('startsOn')} />
                <DateField label={t('endsOn')} {...input('endsOn')} />
              </FieldRow>
            </Stack>
          </RemovableRow>
        );
      })}
      <div>{add}</div>
      <Switch
        label={t('holdUnverified')}
        description={t('holdUnverified.hint')}
        {...form.getInputProps('holdUnverified', { type: 'checkbox' })}
      />
    </Section>
  );
}
