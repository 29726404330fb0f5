import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../../api/queries.ts';
import { SearchSelect } from '../../../components/fields/SearchSelect.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import type { ApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import { partnerChoices } from '../../partners/partner-choices.ts';
import type { Draft, Store } from './draft.ts';

/** What only the brand's staff decide: whose store it is, and its number. */
export function OwnerFields({ form, brand, store }: { form: ApiForm<Draft>; brand: string; store?: Store }): ReactNode {
  const t = useT('stores');
  const id = form.getInitialValues().partnerID ?? 0;
  const preset = useGet('/v1/partners/{id}', { path: { id } }, { enabled: !store && id > 0 }).data;
  const name = store?.partner.name ?? preset?.displayname;

  return (
    <FieldRow>
      <SearchSelect
        label={t('company')}
        description={t(store ? 'company.moveHint' : 'company.newHint')}
        required={Boolean(store)}
        search={partnerChoices({ brand, approval: 'APPROVED' })}
        known={name ? [{ id, label: name }] : []}
        {...form.getInputProps('partnerID')}
      />
      <TextInput label={t('sort.ERP_NUMBER')} description={t('erpnumber.hint')} {...form.getInputProps('erpnumber')} />
    </FieldRow>
  );
}
