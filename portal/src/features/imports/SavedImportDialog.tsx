import { NativeSelect, Select, Switch, TagsInput, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useSession } from '../../app/session.ts';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { useLanguageOptions } from '../../lib/languages.ts';
import { optionsOf } from '../../lib/options.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { MONDAY_FIRST } from '../stores/hours/week.ts';
import { type Settings, settingsOf } from './runs.tsx';
import { hourName, weekdayName } from './weekdays.ts';

type SavedImport = Schemas['SavedImport'];

interface Props {
  /** A saved import to change, or what a preview has settled for a new one. */
  draft: Settings & Pick<SavedImport, 'url' | 'brand'> & Partial<SavedImport>;
  onClose(): void;
  onSaved?(): unknown;
}

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

export function SavedImportDialog({ draft, onClose, onSaved = onClose }: Props): ReactNode {
  const t = useT('imports');
  const { locale } = useFormat();
  const { user } = useSession();
  const ownLanguage = useLanguage();
  const languages = useLanguageOptions();
  const { id, brand, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = draft;
  const form = useApiForm({
    t,
    initialValues: {
      name: draft.name ?? '',
      url: draft.url,
      frequency: draft.frequency ?? 'DAILY',
      dayOfWeek: `${draft.dayOfWeek ?? 1}`,
      hour: `${draft.hour ?? 5}`,
      timeZone,
      recipients: draft.recipients ?? [user.email],
      language: draft.language ?? ownLanguage,
      enabled: draft.enabled ?? true,
    },
    submit(values) {
      const body = { ...values, dayOfWeek: Number(values.dayOfWeek), hour: Number(values.hour) };
      if (id) return api.patch('/v1/saved-imports/{id}', { path: { id }, body });
      return api.post('/v1/saved-imports', { query: { brand }, body: { ...body, ...settingsOf(draft) } });
    },
    success: t('saved'),
    onSuccess: onSaved,
  });

  return (
    <FormDialog form={form} title={t(id ? 'saved.edit' : 'schedule')} onClose={onClose}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t('url')} type="url" required {...form.getInputProps('url')} />
      <FieldRow>
        <NativeSelect
          label={t('frequency')}
          data={optionsOf(t, 'frequency', ['DAILY', 'WEEKLY'])}
          {...form.getInputProps('frequency')}
        />
        {form.values.frequency === 'WEEKLY' && (
          <NativeSelect
            label={t('dayOfWeek')}
            data={MONDAY_FIRST.map((day) => ({ value: `${day}`, label: weekdayName(day, locale) }))}
            {...form.getInputProps('dayOfWeek')}
          />
        )}
      </FieldRow>
      <FieldRow>
        <NativeSelect
          label={t('hour')}
          data={HOURS.map((hour) => ({ value: `${hour}`, label: hourName(hour, locale) }))}
          {...form.getInputProps('hour')}
        />
        <Select
          label={t('timeZone')}
          searchable
          allowDeselect={false}
          data={[...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]}
          {...form.getInputProps('timeZone')}
        />
      </FieldRow>
      <TagsInput
        label={t('recipients')}
        description={t('recipients.hint')}
        inputMode="email"
        splitChars={[',', ';', ' ']}
        {...form.getInputProps('recipients')}
      />
      <NativeSelect label={t('reportLanguage')} data={languages} {...form.getInputProps('language')} />
      <Switch label={t('enabled')} {...form.getInputProps('enabled', { type: 'checkbox' })} />
      {draft.sync && <Text c="dimmed">{t('saved.syncHint')}</Text>}
    </FormDialog>
  );
}
