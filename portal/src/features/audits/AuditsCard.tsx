import { Button, SimpleGrid } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Query } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { DueDate } from './AuditStatus.tsx';

const IN_REVIEW = ['TRANSMITTED', 'IN_VERIFICATION', 'APPROVED_FOR_INITIAL_ORDER'] as const;

const useAudits = (filter: Query<'get', '/v1/audits'>) =>
  useGet('/v1/audits', { query: { brand: useBrand().slug, limit: 0, ...filter } }).data;

export default function AuditsCard(): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  const open = useAudits({ status: ['OPEN'], limit: 3 });
  const overdue = useAudits({ overdue: true });
  const inReview = useAudits({ status: [...IN_REVIEW] });
  if (!open || !inReview || open.total + inReview.total === 0) return null;
  return (
    <Section
      title={t('nav.audits')}
      actions={
        <Button component={Link} to="/audits" variant="default" size="xs">
          {t('showAll')}
        </Button>
      }
    >
      <SimpleGrid cols={3}>
        <Stat label={t('status.OPEN')} value={format.number(open.total)} to="/audits" search={{ status: 'OPEN' }} />
        <Stat label={t('overdue')} value={format.number(overdue?.total)} to="/audits" search={{ overdue: 'true' }} />
        <Stat
          label={t('inReview')}
          value={format.number(inReview.total)}
          to="/audits"
          search={{ status: IN_REVIEW.join() }}
        />
      </SimpleGrid>
      <LinkList
        items={open.list.map((audit) => ({
          to: `/audit/${audit.id}`,
          title: audit.store.name,
          note: <DueDate audit={audit} />,
          text: format.address(audit.store),
        }))}
      />
    </Section>
  );
}
