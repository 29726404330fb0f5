import { NumberInput, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import { changePanels, type Project } from '../project.ts';
import { ModelSelect } from './ModelSelect.tsx';
import { tellOutcomes } from './outcomes.ts';

export function CountDialog({ project, onClose }: { project: Project; onClose(): void }): ReactNode {
  const t = useT('projects');
  const form = useApiForm({
    t,
    initialValues: { productID: null as number | null, quantity: '' as number | string },
    fieldOf: (field) => field.replace('add.0.', ''),
    submit: ({ productID, quantity }) =>
      changePanels(project.id, { add: [{ productID: Number(productID), quantity: Number(quantity) }] }),
    onSuccess(results) {
      tellOutcomes(t, results);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t('byCount')} submitLabel={t('add')} size="sm" onClose={onClose}>
      <Text c="dimmed">{t('byCount.hint')}</Text>
      <ModelSelect project={project} required data-autofocus {...form.getInputProps('productID')} />
      <NumberInput
        label={t('quantity')}
        required
        allowDecimal={false}
        allowNegative={false}
        inputMode="numeric"
        {...form.getInputProps('quantity')}
      />
    </FormDialog>
  );
}
