import { Select, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { changedValues, type Relation, useTiers } from './partner.ts';
import { useStaffOptions } from './use-staff-options.ts';

interface Props {
  partnerID: number;
  relation: Relation;
  onClose(): void;
}

export function RelationDialog({ partnerID, relation, onClose }: Props): ReactNode {
  const t = useT('partners');
  const { brand, active, erpnumber, erpusage, endOfContract, certifiedOn, certifiedUntil, accountManager } = relation;
  const initialValues = {
    ...{ active, erpusage, endOfContract, certifiedOn, certifiedUntil },
    erpnumber: erpnumber ?? '',
    accountManagerID: accountManager && `${accountManager.id}`,
  };
  const form = useApiForm({
    t,
    initialValues,
    submit(values, before) {
      const { accountManagerID: manager, ...changes } = changedValues(before, values);
      const body = { ...changes, accountManagerID: typeof manager === 'string' ? Number(manager) : manager };
      return api.patch('/v1/partners/{id}/brands/{brand}', { path: { id: partnerID, brand }, body });
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  const staff = useStaffOptions().filter(({ value }) => value !== initialValues.accountManagerID);
  const managers = accountManager ? [{ value: `${accountManager.id}`, label: accountManager.name }, ...staff] : staff;

  return (
    <FormDialog form={form} title={t('standing')} onClose={onClose}>
      <FieldRow>
        <Select label={t('field.erpusage')} clearable data={useTiers().options} {...form.getInputProps('erpusage')} />
        <TextInput label={t('field.erpnumber')} {...form.getInputProps('erpnumber')} />
      </FieldRow>
      <FieldRow>
        <DateField
          label={t('field.certifiedOn')}
          {...form.getInputProps('certifiedOn')}
          onChange={(day) => form.setValues({ certifiedOn: day, certifiedUntil: null })}
        />
        <DateField
          label={t('field.certifiedUntil')}
          description={t('certifiedUntil.hint')}
          {...form.getInputProps('certifiedUntil')}
        />
      </FieldRow>
      <FieldRow>
        <DateField label={t('field.endOfContract')} {...form.getInputProps('endOfContract')} />
        <Select
          label={t('accountManager')}
          clearable
          searchable
          data={managers}
          {...form.getInputProps('accountManagerID')}
        />
      </FieldRow>
      <Switch
        label={t('field.active')}
        description={t('active.hint')}
        {...form.getInputProps('active', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
