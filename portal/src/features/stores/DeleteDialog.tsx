import { Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { StoreSelect } from './StoreSelect.tsx';

export interface StoresDialogProps {
  stores: Schemas['Store'][];
  onClose(): void;
  onDone(): unknown;
}

export function DeleteDialog({ stores, onClose, onDone }: StoresDialogProps): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const can = useCan();
  const ids = stores.map(({ id }) => id);
  const leads = stores.reduce((sum, { leadCount }) => sum + leadCount, 0);
  // Leads stay with the partner that they were sent to.
  const owners = [...new Set(stores.filter(({ leadCount }) => leadCount > 0).map(({ partner }) => partner.id))];
  const only = stores.length === 1 ? stores[0] : undefined;

  const form = useApiForm({
    t,
    guard: false,
    initialValues: { leads: owners.length === 1 ? 'move' : '', moveLeadsToID: null as number | null },
    submit({ leads: fate, moveLeadsToID: heir }) {
      const ofLeads = fate === 'move' ? { moveLeadsToID: heir ?? undefined } : { deleteLeads: fate === 'delete' };
      if (only) return api.delete('/v1/stores/{id}', { path: { id: only.id }, query: ofLeads });
      return api.post('/v1/stores/delete', { body: { ids, ...ofLeads } });
    },
    success: t('delete.done', { number: ids.length }),
    async onSuccess() {
      onClose();
      await onDone();
    },
  });

  const title = only ? t('delete.one', { name: only.displayname }) : t('delete.many', { number: ids.length });
  return (
    <FormDialog form={form} title={title} submitLabel={t('delete')} danger onClose={onClose}>
      <Text>{t('delete.text')}</Text>
      {stores.some(({ source }) => source === 'IMPORT') && <Text>{t('delete.imported')}</Text>}
      {leads > 0 && (
        <Radio.Group label={t('delete.leads', { number: format.number(leads) })} {...form.getInputProps('leads')}>
          <Stack gap="xs" mt="xs">
            <Radio value="move" label={t('delete.moveLeads')} disabled={owners.length > 1} />
            <Radio value="delete" label={t('delete.deleteLeads')} disabled={!can('leads.write')} />
          </Stack>
        </Radio.Group>
      )}
      {form.values.leads === 'move' && (
        <StoreSelect
          label={t('delete.heir')}
          required
          partnerID={owners[0]}
          excludeIDs={ids}
          {...form.getInputProps('moveLeadsToID')}
        />
      )}
    </FormDialog>
  );
}
