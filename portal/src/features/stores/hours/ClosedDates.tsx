import { Button, Checkbox, CloseButton, Group, Text, Title } from '@mantine/core';
import { IconCalendarPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { DateField } from '../../../components/fields/DateField.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { countDays, datesBetween, MOST_DAYS_IN_A_SPAN, spanName, spansOf } from './closed-dates.ts';

function SpanDialog({ onAdd, onClose }: { onAdd(dates: string[]): void; onClose(): void }): ReactNode {
  const t = useT('stores');
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { first: '', last: null as string | null, yearly: false },
    validate({ first, last }) {
      const days = first && last ? countDays(first, last) : 1;
      return { last: (days < 1 || days > MOST_DAYS_IN_A_SPAN) && t('closed.badSpan') };
    },
    submit: async ({ first, last, yearly }) => onAdd(datesBetween(first, last ?? first, yearly)),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('closed.add')} submitLabel={t('add')} onClose={onClose}>
      <FieldRow>
        <DateField label={t('closed.first')} required data-autofocus {...form.getInputProps('first')} />
        <DateField label={t('closed.last')} description={t('closed.lastHint')} {...form.getInputProps('last')} />
      </FieldRow>
      <Checkbox label={t('closed.yearly')} {...form.getInputProps('yearly', { type: 'checkbox' })} />
    </FormDialog>
  );
}

export function ClosedDates({ value, onChange }: { value: string[]; onChange(dates: string[]): void }): ReactNode {
  const t = useT('stores');
  const { locale } = useFormat();
  const [adding, setAdding] = useState(false);
  return (
    <div>
      <Title order={3}>{t('closed')}</Title>
      <Text c="dimmed">{t('closed.hint')}</Text>
      <Group gap="xs" mt="xs">
        {spansOf(value).map((span) => (
          <span key={span.dates[0]} className="closed-span">
            {spanName(span, locale)}
            {span.yearly && <small>{t('closed.yearly')}</small>}
            <CloseButton
              aria-label={`${t('remove')}: ${spanName(span, locale)}`}
              onClick={() => onChange(value.filter((date) => !span.dates.includes(date)))}
            />
          </span>
        ))}
        <Button
          variant="default"
          leftSection={<IconCalendarPlus size={16} aria-hidden />}
          onClick={() => setAdding(true)}
        >
          {t('closed.add')}
        </Button>
      </Group>
      {adding && (
        <SpanDialog onAdd={(dates) => onChange([...new Set([...value, ...dates])])} onClose={() => setAdding(false)} />
      )}
    </div>
  );
}
