import { Box, Button, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/form/Form.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { AmountField, DayOfYearField, MoneyField, RemovableRow } from './fields.tsx';
import { newLevel, type RulesForm } from './values.ts';

export function LevelFields({ form }: { form: RulesForm }): ReactNode {
  const t = useT('programmes');
  const { levels, currency } = form.values;
  const add = (
    <Button
      variant="default"
      leftSection={<IconPlus size={16} aria-hidden />}
      onClick={() => form.insertListItem('levels', newLevel())}
    >
      {t('level.add')}
    </Button>
  );
  return (
    <Section title={t('levels')} description={t('levels.hint')}>
      {levels.map(({ code }, index) => {
        const input = (name: string) => form.getInputProps(`levels.${index}.${name}`);
        return (
          <RemovableRow
            key={code}
            label={t('level.number', { number: index + 1 })}
            removeLabel={t('remove')}
            onRemove={() => form.removeListItem('levels', index)}
          >
            <Box flex={1} miw={0}>
              <FieldRow>
                <TextInput label={t('name')} required {...input('name')} />
                <AmountField label={t('level.minimumKw')} required {...input('minimumKw')} />
                <MoneyField label={t('supportFund')} currency={currency} {...input('supportFund')} />
              </FieldRow>
            </Box>
          </RemovableRow>
        );
      })}
      <div>{add}</div>
      <DayOfYearField
        label={t('levelLockDay')}
        allowDeselect={false}
        maw={320}
        {...form.getInputProps('levelLockDay')}
      />
    </Section>
  );
}
