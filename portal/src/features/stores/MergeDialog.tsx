import { Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { StoresDialogProps } from './DeleteDialog.tsx';

type Store = Schemas['Store'];

/** A store whose partner signs in comes first, so that nobody loses theirs. Then the oldest. */
const bestFirst = (a: Store, b: Store): number => Number(!a.lastLogin) - Number(!b.lastLogin) || a.id - b.id;

export function MergeDialog({ stores, onClose, onDone }: StoresDialogProps): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const candidates = [...stores].sort(bestFirst);
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { keepID: `${candidates[0]?.id}` },
    submit(values) {
      const keepID = Number(values.keepID);
      const ids = stores.map(({ id }) => id).filter((id) => id !== keepID);
      return api.post('/v1/stores/merge', { body: { keepID, ids } });
    },
    success: t('merge.done'),
    onSuccess() {
      onClose();
      onDone();
    },
  });

  const facts = ({ address, partner, erpnumber, lastLogin }: Store): string =>
    [
      format.address(address),
      partner.name,
      erpnumber,
      lastLogin && `${t('sort.LAST_LOGIN')}: ${format.date(lastLogin)}`,
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <FormDialog form={form} title={t('merge.title')} submitLabel={t('merge')} onClose={onClose}>
      <Text>{t('merge.text')}</Text>
      <Radio.Group label={t('merge.keep')} {...form.getInputProps('keepID')}>
        <Stack gap="sm" mt="xs">
          {candidates.map((store) => (
            <Radio key={store.id} value={`${store.id}`} label={store.displayname} description={facts(store)} />
          ))}
        </Stack>
      </Radio.Group>
    </FormDialog>
  );
}
