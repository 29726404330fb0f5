import { Alert, Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Columns } from '../../components/page/Columns.tsx';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { AccountFacts, AccountStatus, History } from './parts.tsx';
import { StatusDialog } from './StatusDialog.tsx';

interface Props {
  account: Schemas['BankVerification'];
}

function Letter({ account: { id, files } }: Props): ReactNode {
  const t = useT('bank-accounts');
  const { run } = useAction(t);
  const save = (fileID: number, name: string) =>
    run(() => download('/v1/bank-verifications/{id}/files/{fileID}', { path: { id, fileID } }, name));
  return (
    <Section title={t('letter')} description={files.length > 0 && t('review.check', { reference: `IBV-${id}` })}>
      {files.length === 0 && <Text c="dimmed">{t('noLetter')}</Text>}
      <Group gap="xs">
        {files.map(({ fileID, name }) => (
          <Button
            key={fileID}
            variant="default"
            leftSection={<IconDownload size={16} aria-hidden />}
            onClick={() => save(fileID, name)}
          >
            {name}
          </Button>
        ))}
      </Group>
    </Section>
  );
}

function Companies({ account: { partner, branches } }: Props): ReactNode {
  const t = useT('bank-accounts');
  const items = [partner, ...branches].map(({ id, name }) => ({
    to: `/partner/${id}`,
    title: name,
    text: id !== partner.id && t('sameVat'),
  }));
  return (
    <Section title={t('company')}>
      <LinkList items={items} />
    </Section>
  );
}

function Verification({ account }: Props): ReactNode {
  const { id, partner, status, sameIban } = account;
  const t = useT('bank-accounts');
  const format = useFormat();
  const { run, running } = useAction(t);
  const [dialog, setDialog] = useState<'reject' | 'byHand'>();
  const verify = () =>
    run(() => api.post('/v1/bank-verifications/{id}/status', { path: { id }, body: { status: 'VERIFIED' } }), {
      success: t('next.VERIFIED'),
    });
  const actions = (
    <>
      <ActionMenu
        bordered
        actions={[status !== 'REPLACED' && { label: t('setStatus'), run: () => setDialog('byHand') }]}
      />
      {status === 'SUBMITTED' && (
        <>
          <Button variant="default" onClick={() => setDialog('reject')}>
            {t('reject')}
          </Button>
          <Button loading={running} onClick={verify}>
            {t('verify')}
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page
      title={partner.name}
      badges={<AccountStatus status={status} />}
      back={{ to: '/ibvs', label: t('nav.bankVerifications') }}
      actions={actions}
    >
      <Columns
        aside={
          <>
            <Companies account={account} />
            <History account={account} />
          </>
        }
      >
        {sameIban.length > 0 && (
          <Alert color="yellow">{t('sameIban', { names: format.list(sameIban.map(({ name }) => name)) })}</Alert>
        )}
        <AccountFacts account={account} />
        <Letter account={account} />
      </Columns>
      {dialog && <StatusDialog account={account} byHand={dialog === 'byHand'} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

export default function VerificationPage({ params }: PageProps): ReactNode {
  return (
    <Loaded query={useGet('/v1/bank-verifications/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(account) => <Verification account={account} />}
    </Loaded>
  );
}
