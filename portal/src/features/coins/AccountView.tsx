import { Select, SimpleGrid } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import { SpendCoins } from '../vouchers/SpendCoins.tsx';
import { VoucherList } from '../vouchers/VoucherList.tsx';
import { AccountTools } from './AccountTools.tsx';
import { Balance } from './Balance.tsx';
import { type Account, type Enrolled, isEnrolled } from './coins.ts';
import { Installations } from './Installations.tsx';
import { Level } from './Level.tsx';
import { Statement } from './Statement.tsx';
import { Terms } from './Terms.tsx';
import { Welcome } from './Welcome.tsx';

function Details({ account }: { account: Enrolled }): ReactNode {
  const t = useT('coins');
  const { isStaff } = useSession();
  const { programme, partner } = account;
  const hasLevels = programme.levels.length > 0;
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: hasLevels ? 2 : 1 }} spacing="lg">
        <Balance account={account} actions={<SpendCoins account={account} />} />
        {hasLevels && <Level account={account} />}
      </SimpleGrid>
      <div id="details">
        <PageTabs
          tabs={[
            {
              value: 'statement',
              label: t('statement'),
              content: <Statement partnerID={partner.id} programmeID={programme.id} />,
            },
            programme.reward === 'VOUCHER' && {
              value: 'vouchers',
              label: t('vouchers'),
              content: <VoucherList partnerID={partner.id} />,
            },
            { value: 'installations', label: t('installations'), content: <Installations partnerID={partner.id} /> },
            { value: 'terms', label: t('terms'), content: <Terms account={account} /> },
          ]}
        />
      </div>
      {!isStaff && <Welcome account={account} />}
    </>
  );
}

function ProgrammeSwitch({ account, onChange }: { account: Account; onChange(id: number): void }): ReactNode {
  const t = useT('coins');
  const { programme, otherProgrammes } = account;
  if (!programme || otherProgrammes.length === 0) return null;
  return (
    <Select
      aria-label={t('programme')}
      allowDeselect={false}
      data={[programme, ...otherProgrammes].map(({ id, name }) => ({ value: `${id}`, label: name }))}
      value={`${programme.id}`}
      onChange={(id) => onChange(Number(id))}
    />
  );
}

/** A partner's page in its programme, as the partner and as staff see it. */
export function AccountView({ partnerID }: { partnerID?: number }): ReactNode {
  const t = useT('coins');
  const can = useCan();
  const { isStaff } = useSession();
  const [programmeID, setProgrammeID] = useState<number>();
  const query = useGet(
    '/v1/coins',
    { query: { brand: useBrand().slug, partnerID, programmeID } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query} wholePage>
      {(account) => (
        <Page
          title={isStaff ? account.partner.name : (account.programme?.name ?? t('nav.programme'))}
          description={isStaff ? account.programme?.name : account.isMember && t('intro')}
          back={isStaff ? { to: '/recoins', label: t('nav.coins') } : undefined}
          badges={
            account.programme && !account.isMember && <StatusBadge tone="neutral">{t('formerMember')}</StatusBadge>
          }
          actions={
            <>
              <ProgrammeSwitch account={account} onChange={setProgrammeID} />
              {can('coins.manage') && <AccountTools account={account} />}
            </>
          }
        >
          {isEnrolled(account) ? (
            <Details account={account} />
          ) : (
            <Section>
              <EmptyState icon={IconCoins} title={t('noProgramme')} text={t('noProgramme.text')} />
            </Section>
          )}
        </Page>
      )}
    </Loaded>
  );
}
