import { Alert, Button, Checkbox, Divider, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { refreshQueries, useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Standing } from './Standings.tsx';
import { Versions } from './Versions.tsx';

function Confirm({ versionID: id, company }: { versionID: number; company: string }): ReactNode {
  const t = useT('agreements');
  const { run, running } = useAction(t);
  const [agrees, setAgrees] = useState(false);

  async function confirm(): Promise<void> {
    const send = () => api.post('/v1/agreement-versions/{id}/confirmation', { path: { id } });
    // It is refused if a newer version has come, which then has to be shown.
    if (!(await run(send, { success: t('confirmed') }))) await refreshQueries();
  }

  return (
    <>
      <Divider />
      <Checkbox
        label={t('consent', { company })}
        checked={agrees}
        onChange={(event) => setAgrees(event.currentTarget.checked)}
      />
      <Group>
        <Button disabled={!agrees} loading={running} onClick={confirm}>
          {t('confirm')}
        </Button>
      </Group>
    </>
  );
}

export function PartnerView({ agreement: { id, title, versions } }: { agreement: Schemas['Agreement'] }): ReactNode {
  const t = useT('agreements');
  const format = useFormat();
  const mayConfirm = useCan()('agreements.confirm');
  const standing = useGet('/v1/partner-agreements', { query: { agreementID: id } }).data?.list[0];
  const isPending = standing?.status === 'PENDING';
  const [current] = versions;
  const proof =
    standing?.confirmedAt &&
    t('proof', {
      number: standing.confirmedVersion,
      name: standing.confirmedBy,
      date: format.dateTime(standing.confirmedAt),
    });
  return (
    <Page
      title={title}
      badges={standing && <Standing status={standing.status} />}
      description={proof}
      back={{ to: '/agreements', label: t('nav.agreements') }}
      narrow
    >
      {isPending && (
        <Alert color="yellow" role="status" py="sm">
          {t(proof ? 'ask.changed' : 'ask.new')}
        </Alert>
      )}
      <Versions versions={versions}>
        {isPending && mayConfirm && current && (
          <Confirm key={current.id} versionID={current.id} company={standing.partner.name} />
        )}
      </Versions>
    </Page>
  );
}
