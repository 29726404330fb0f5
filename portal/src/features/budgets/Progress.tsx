import { Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { present } from '../../components/ActionMenu.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Money } from '../coins/coins.ts';
import type { FundsRequest } from './requests.tsx';

interface Step {
  status: FundsRequest['status'];
  at: string | null;
  amount: Money | null;
  note: string | null;
}

/** What has happened to a request, and what is still to come. */
export function Progress({ request }: { request: FundsRequest }): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const { approvedAt, closedAt } = request;
  const steps = present<Step>([
    { status: 'REQUESTED', at: request.createdAt, amount: request.requested, note: request.author.name },
    (approvedAt !== null || !closedAt) && {
      status: 'APPROVED',
      at: approvedAt,
      amount: request.approved,
      note: request.approvalNote,
    },
    { status: closedAt ? request.status : 'SETTLED', at: closedAt, amount: request.paid, note: request.closingNote },
  ]);
  return (
    <Section title={t('progress')}>
      <Timeline active={steps.findLastIndex(({ at }) => at)} bulletSize={14} lineWidth={2}>
        {steps.map(({ status, at, amount, note }) => (
          <Timeline.Item
            key={status}
            title={t(at ? `status.${status}` : `coming.${status}`)}
            c={at ? undefined : 'dimmed'}
          >
            {at && <Text c="dimmed">{present([format.date(at), amount && format.money(amount)]).join(' · ')}</Text>}
            {note && <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{note}</Text>}
          </Timeline.Item>
        ))}
      </Timeline>
    </Section>
  );
}
