import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { type Choice, SearchMultiSelect } from '../../components/fields/SearchSelect.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { AudienceFields, NOBODY } from '../audiences/AudienceFields.tsx';

export function StoresDialog({
  campaign,
  onClose,
}: {
  campaign: Schemas['AuditCampaign'];
  onClose(): void;
}): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  const brand = useBrand().slug;
  const form = useApiForm({
    t,
    initialValues: { audience: NOBODY, storeIDs: [] as number[], dueOn: campaign.dueOn },
    submit: (body) => api.post('/v1/audit-campaigns/{id}/stores', { path: { id: campaign.id }, body }),
    success: ({ opened }) => t('opened', { number: format.number(opened) }),
    onSuccess: onClose,
  });

  async function findStores(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/stores', { query: { brand, q } });
    return list.map(({ id, displayname, address }) => ({ id, label: `${displayname} · ${format.address(address)}` }));
  }

  return (
    <FormDialog form={form} title={t('addStores')} submitLabel={t('add')} onClose={onClose}>
      <Text c="dimmed">{t('addStores.help')}</Text>
      <AudienceFields value={form.values.audience} onChange={(audience) => form.setFieldValue('audience', audience)} />
      {!form.values.audience.allPartners && (
        <SearchMultiSelect label={t('stores')} search={findStores} {...form.getInputProps('storeIDs')} />
      )}
      <DateField label={t('dueOn')} required {...form.getInputProps('dueOn')} />
    </FormDialog>
  );
}
