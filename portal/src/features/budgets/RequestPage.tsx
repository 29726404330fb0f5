import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan, useSession } from '../../app/session.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Columns } from '../../components/page/Columns.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { BudgetFigures } from './BudgetFigures.tsx';
import { type Decision, DecisionDialog } from './DecisionDialog.tsx';
import { Progress } from './Progress.tsx';
import { type FundsRequest, latestAmount, RequestStatus } from './requests.tsx';

function Decide({ request }: { request: FundsRequest }): ReactNode {
  const t = useT('budgets');
  const [decision, setDecision] = useState<Decision>();
  const next = request.status === 'REQUESTED' ? 'approval' : 'settlement';
  return (
    <>
      <Button variant="default" onClick={() => setDecision('rejection')}>
        {t('rejection')}
      </Button>
      <Button onClick={() => setDecision(next)}>{t(next)}</Button>
      {decision && <DecisionDialog request={request} decision={decision} onClose={() => setDecision(undefined)} />}
    </>
  );
}

function Withdraw({ request: { id } }: { request: FundsRequest }): ReactNode {
  const t = useT('budgets');
  const { run, running } = useAction(t);
  const confirm = { title: t('withdraw.title'), text: t('withdraw.text'), confirmLabel: t('withdraw'), danger: true };
  const withdraw = () => api.post('/v1/budget-requests/{id}/withdrawal', { path: { id } });
  return (
    <Button variant="default" loading={running} onClick={() => run(withdraw, { confirm })}>
      {t('withdraw')}
    </Button>
  );
}

function PartnersBudget({ request: { brand, partner, requested } }: { request: FundsRequest }): ReactNode {
  const t = useT('budgets');
  const query = useGet('/v1/budgets', { query: { brand, partnerID: partner.id, currency: requested.currency } });
  return (
    <Section title={t('budgetOf', { partner: partner.name })}>
      <Loaded query={query}>{({ list }) => <BudgetFigures budgets={list} />}</Loaded>
    </Section>
  );
}

function Details({ request }: { request: Schemas['BudgetRequest'] }): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const can = useCan();
  const { isStaff } = useSession();
  const mayChange = !request.closedAt && can('budgets.request');
  return (
    <Page
      title={request.title}
      description={isStaff && request.partner.name}
      badges={<RequestStatus request={request} />}
      back={{ to: '/marketing-budgets', label: t('nav.budgets') }}
      actions={mayChange && (can('budgets.manage') ? <Decide request={request} /> : <Withdraw request={request} />)}
    >
      <Columns aside={<Progress request={request} />}>
        <Section title={t('details')}>
          <Facts
            facts={[
              { label: t('amount'), value: format.money(latestAmount(request)) },
              { label: t('activity'), value: t(`activity.${request.activity}`) },
              { label: t('activityDate'), value: format.date(request.activityDate) },
            ]}
          />
          {request.description && (
            <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{request.description}</Text>
          )}
        </Section>
        <Section title={t('proof')} description={mayChange && !isStaff && t('proof.hint')}>
          <Attachments
            path="/v1/budget-requests/{id}/files"
            id={request.id}
            files={request.files}
            types={['INVOICE', 'PHOTO', 'DOCUMENT']}
            readOnly={!mayChange}
          />
        </Section>
        {isStaff && <PartnersBudget request={request} />}
      </Columns>
    </Page>
  );
}

export default function RequestPage({ params }: PageProps): ReactNode {
  const query = useGet('/v1/budget-requests/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(request) => <Details request={request} />}
    </Loaded>
  );
}
