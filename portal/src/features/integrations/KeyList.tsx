import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBan, IconKey, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Codes } from './Codes.tsx';
import { KeyDialog } from './KeyDialog.tsx';

const withDetail = (main: string, detail: ReactNode): ReactNode => (
  <span>
    {main}
    <Text size="xs" c="dimmed" fw={400}>
      {detail}
    </Text>
  </span>
);

export function KeyList(): ReactNode {
  const t = useT('integrations');
  const format = useFormat();
  const { run } = useAction(t);
  const [creating, { open, close }] = useDisclosure();

  const revoke = ({ id, name }: Schemas['ApiKey']): Promise<boolean> =>
    run(() => api.delete('/v1/api-keys/{id}', { path: { id } }), {
      confirm: { title: t('revoke.title', { name }), text: t('revoke.text'), confirmLabel: t('revoke'), danger: true },
      success: t('revoked'),
    });

  return (
    <>
      <DataList
        path="/v1/api-keys"
        label={t('keys')}
        defaultSort="CREATED_DESC"
        exportable={false}
        empty={{ icon: IconKey, title: t('keys.empty'), text: t('keys.emptyHint') }}
        tools={
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={open}>
            {t('key.create')}
          </Button>
        }
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name, hint }) => withDetail(name, `${hint}…`) },
          { header: t('scopes'), cell: ({ scopes }) => <Codes codes={scopes} /> },
          {
            header: t('status'),
            cell: ({ revokedAt }) => (
              <StatusBadge tone={revokedAt ? 'neutral' : 'success'}>
                {t(revokedAt ? 'state.revoked' : 'state.active')}
              </StatusBadge>
            ),
          },
          {
            header: t('lastUsed'),
            sort: 'LAST_USED',
            cell: ({ lastUsedAt }) => (lastUsedAt ? format.relative(lastUsedAt) : t('never')),
          },
          {
            header: t('created'),
            sort: 'CREATED',
            cell: ({ createdAt, createdBy }) => withDetail(format.date(createdAt), createdBy?.name),
          },
        ]}
        rowActions={(key) => [
          !key.revokedAt && { label: t('revoke'), icon: IconBan, danger: true, run: () => revoke(key) },
        ]}
      />
      {creating && <KeyDialog onClose={close} />}
    </>
  );
}
