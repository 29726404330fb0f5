import { Alert, Button } from '@mantine/core';
import { IconBuildingBank } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Columns } from '../../components/page/Columns.tsx';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { AccountDialog } from './AccountDialog.tsx';
import { LetterSteps } from './LetterSteps.tsx';
import { type Account, AccountFacts, AccountStatus, History } from './parts.tsx';

async function loadAccount(brand: string): Promise<{ account?: Account }> {
  const [current] = (await api.get('/v1/bank-accounts', { query: { brand } })).list;
  return { account: current && (await api.get('/v1/bank-accounts/{id}', { path: { id: current.id } })) };
}

function AccountView({ account }: { account: Account }): ReactNode {
  const t = useT('bank-accounts');
  const { id, status, files, history } = account;
  const needsLetter = status === 'AWAITING_LETTER' || status === 'REJECTED';
  return (
    <Columns aside={<History account={account} />}>
      {status === 'REJECTED' && (
        <Alert color="red" title={t('next.REJECTED')}>
          {history[0]?.reason}
        </Alert>
      )}
      {status === 'SUBMITTED' && (
        <Alert color="blue" role="status">
          {t('next.SUBMITTED')}
        </Alert>
      )}
      <AccountFacts account={account} />
      {needsLetter && <LetterSteps key={id} account={account} />}
      {!needsLetter && files.length > 0 && (
        <Section title={t('letter')}>
          <Attachments path="/v1/bank-accounts/{id}/files" id={id} files={files} types={['IBV0']} readOnly />
        </Section>
      )}
    </Columns>
  );
}

export default function AccountPage(): ReactNode {
  const t = useT('bank-accounts');
  // Loaded with the page, which would go blank while its later parts wait for them.
  useT('bank-fields');
  useT('files');
  const brand = useBrand();
  const [editing, setEditing] = useState(false);
  const query = useQuery({ queryKey: ['own-bank-account', brand.slug], queryFn: () => loadAccount(brand.slug) });
  const edit = () => setEditing(true);
  return (
    <Loaded query={query} wholePage>
      {({ account }) => (
        <Page
          title={t('nav.bankAccount')}
          description={t('intro', { brand: brand.name })}
          badges={account && <AccountStatus status={account.status} />}
          actions={
            account && (
              <Button variant="default" onClick={edit}>
                {t('change')}
              </Button>
            )
          }
        >
          {account ? (
            <AccountView account={account} />
          ) : (
            <Section>
              <EmptyState
                icon={IconBuildingBank}
                title={t('none')}
                text={t('none.text')}
                action={<Button onClick={edit}>{t('addAccount')}</Button>}
              />
            </Section>
          )}
          {editing && <AccountDialog current={account} onClose={() => setEditing(false)} />}
        </Page>
      )}
    </Loaded>
  );
}
