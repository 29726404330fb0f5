import { Select, Text, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import type { Programme } from '../coins/coins.ts';
import { bodyOf, valuesOf } from './values.ts';

/** It starts switched off, so that staff see the effect on past projects before it takes any. */
export function NewProgrammeDialog({ programmes, onClose }: { programmes: Programme[]; onClose(): void }): ReactNode {
  const t = useT('programmes');
  const navigate = useNavigate();
  const form = useApiForm({
    t,
    initialValues: { name: '', model: '0' },
    submit({ name, model }) {
      const source = programmes[Number(model)] as Programme;
      const body = { ...bodyOf(valuesOf(source)), name, active: false, countries: [] };
      return api.post('/v1/programmes', { query: { brand: source.brand }, body });
    },
    onSuccess: ({ id }) => navigate({ to: `/programmes/${id}` }),
  });
  return (
    <FormDialog title={t('create')} form={form} submitLabel={t('create')} onClose={onClose}>
      <Text c="dimmed">{t('create.hint')}</Text>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <Select
        label={t('copyOf')}
        allowDeselect={false}
        data={programmes.map(({ name }, index) => ({ value: `${index}`, label: name }))}
        {...form.getInputProps('model')}
      />
    </FormDialog>
  );
}
