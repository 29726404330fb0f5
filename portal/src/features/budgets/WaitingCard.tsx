import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { latestAmount } from './requests.tsx';

/** The requests that wait for staff, oldest first. */
export default function WaitingCard(): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const oldest = { brand: useBrand().slug, sortOrder: 'ID_ASC', limit: 3 } as const;
  const undecided = useGet('/v1/budget-requests', { query: { ...oldest, status: ['REQUESTED'] } }).data;
  const proven = useGet('/v1/budget-requests', { query: { ...oldest, status: ['APPROVED'], hasFiles: true } }).data;
  if (!undecided || !proven || undecided.total + proven.total === 0) return null;
  const to = '/marketing-budgets';
  return (
    <Section title={t('waiting')}>
      <Group gap="xl" align="start">
        <Stat
          label={t('waits.decision')}
          value={format.number(undecided.total)}
          to={to}
          search={{ status: 'REQUESTED' }}
        />
        <Stat
          label={t('waits.settlement')}
          value={format.number(proven.total)}
          to={to}
          search={{ status: 'APPROVED', hasFiles: 'true' }}
        />
      </Group>
      <LinkList
        items={[...undecided.list, ...proven.list].slice(0, 3).map((request) => ({
          to: `/marketing-budget/${request.id}`,
          title: request.title,
          note: format.money(latestAmount(request)),
          text: request.partner.name,
        }))}
      />
    </Section>
  );
}
