import { ActionIcon, Button, Group, NumberInput, TextInput } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CountriesField } from '../../../components/fields/CountriesField.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { decimalsOf } from '../../../lib/money.ts';
import { useT } from '../../../lib/texts.ts';
import { CurrencySelect } from '../../budgets/CurrencySelect.tsx';
import { newPrize, newRegion, type SettingsForm } from './values.ts';

interface RowsProps {
  form: SettingsForm;
  list: 'prizes' | 'regions';
  newRow: typeof newPrize | typeof newRegion;
  /** The inputs that follow a row's name. */
  children(path: string): ReactNode;
}

function NamedRows({ form, list, newRow, children }: RowsProps): ReactNode {
  const t = useT('contests');
  return (
    <>
      {form.values[list].map((_, index) => {
        const label = t(`${list}.row`, { number: index + 1 });
        const path = `${list}.${index}`;
        return (
          <Group key={path} role="group" aria-label={label} align="start" gap="xs">
            <TextInput label={label} required flex="1 1 180px" {...form.getInputProps(`${path}.name`)} />
            {children(path)}
            <ActionIcon
              variant="subtle"
              color="gray"
              size={36}
              mt={25}
              aria-label={t('remove')}
              onClick={() => form.removeListItem(list, index)}
            >
              <IconTrash size={18} aria-hidden />
            </ActionIcon>
          </Group>
        );
      })}
      <Group>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={() => form.insertListItem(list, newRow())}
        >
          {t(`${list}.add`)}
        </Button>
      </Group>
    </>
  );
}

export function PrizeFields({ form }: { form: SettingsForm }): ReactNode {
  const t = useT('contests');
  const { kind, currency } = form.values;
  return (
    <Section title={t('prizes')} description={t(`prizes.${kind}`)}>
      <CurrencySelect maw={140} {...form.getInputProps('currency')} />
      <NamedRows form={form} list="prizes" newRow={newPrize}>
        {(path) => (
          <NumberInput
            label={t('prizes.value')}
            w={140}
            allowNegative={false}
            decimalScale={decimalsOf(currency)}
            {...form.getInputProps(`${path}.value`)}
          />
        )}
      </NamedRows>
    </Section>
  );
}

export function RegionFields({ form }: { form: SettingsForm }): ReactNode {
  const t = useT('contests');
  return (
    <Section title={t('regions')} description={t('regions.help')}>
      <NamedRows form={form} list="regions" newRow={newRegion}>
        {(path) => (
          <CountriesField
            label={t('countries')}
            required
            flex="2 1 220px"
            {...form.getInputProps(`${path}.countries`)}
          />
        )}
      </NamedRows>
      <NumberInput
        label={t('rankingSize')}
        required
        maw={320}
        min={1}
        max={100}
        allowDecimal={false}
        {...form.getInputProps('rankingSize')}
      />
    </Section>
  );
}
