import { Alert, Anchor, Button, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan } from '../../app/session.ts';
import { Columns } from '../../components/page/Columns.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { AnswerList } from '../../components/questions/AnswerList.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { AuditForm } from './AuditForm.tsx';
import { type Audit, AuditStatus, DueDate } from './AuditStatus.tsx';
import { DecisionDialog } from './DecisionDialog.tsx';
import { Photos } from './Photos.tsx';
import { Tickets } from './Tickets.tsx';

function Details({ audit }: { audit: Audit }): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  const { store, history } = audit;
  const storeLink = <Anchor renderRoot={(props) => <Link {...props} to={`/store/${store.id}`} />}>{store.name}</Anchor>;
  return (
    <>
      <Section title={t('details')}>
        <Facts
          facts={[
            { label: t('store'), value: store.id ? storeLink : t('storeDeleted') },
            { label: t('dueOn'), value: <DueDate audit={audit} /> },
            { label: t('auditedOn'), value: format.date(audit.auditedOn) },
            { label: t('auditor'), value: audit.auditor },
          ]}
        />
      </Section>
      {history.length > 0 && (
        <Section title={t('history')}>
          {history.map(({ status, reason, author, createdAt }, index) => (
            <Stack key={index} gap={4} align="start">
              <AuditStatus status={status} />
              {reason && <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{reason}</Text>}
              <Text c="dimmed" fz={13}>
                {author} · {format.dateTime(createdAt)}
              </Text>
            </Stack>
          ))}
        </Section>
      )}
    </>
  );
}

function Findings({ audit }: { audit: Audit }): ReactNode {
  const t = useT('audits');
  const { questions, answers, remark } = audit;
  const remarkQuestion = { key: '_remark', label: t('remark'), kind: 'TEXT', required: false } as const;
  return (
    <>
      <Section title={t('questions')}>
        <AnswerList
          questions={remark ? [...questions, remarkQuestion] : questions}
          answers={{ ...answers, _remark: remark }}
        />
      </Section>
      <Photos audit={audit} />
      <Tickets audit={audit} />
    </>
  );
}

function AuditDetails({ audit }: { audit: Audit }): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  const [deciding, setDeciding] = useState(false);
  const { status, store, campaign, history, nextStatuses } = audit;
  const isOpen = status === 'OPEN';
  const isEditable = useCan()('audits.write') && isOpen;
  const reason = (isOpen || status === 'REJECTED') && history.at(-1)?.reason;
  return (
    <Page
      title={store.name}
      badges={<AuditStatus status={status} />}
      description={[campaign.name, store.id && format.address(store)].filter(Boolean).join(' · ')}
      back={{ to: '/audits', label: t('nav.audits') }}
      actions={!isOpen && nextStatuses.length > 0 && <Button onClick={() => setDeciding(true)}>{t('decide')}</Button>}
    >
      {reason && (
        <Alert color={isOpen ? 'yellow' : 'red'} role="status" title={t(isOpen ? 'sentBack' : 'status.REJECTED')}>
          {reason}
        </Alert>
      )}
      <Columns aside={<Details audit={audit} />}>
        {isEditable ? <AuditForm audit={audit} /> : <Findings audit={audit} />}
      </Columns>
      {deciding && <DecisionDialog audit={audit} onClose={() => setDeciding(false)} />}
    </Page>
  );
}

export default function AuditPage({ params }: PageProps): ReactNode {
  // Loaded with the page: fetching them on transmission would blank it.
  useT('questions');
  return (
    <Loaded query={useGet('/v1/audits/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(audit) => <AuditDetails key={audit.id} audit={audit} />}
    </Loaded>
  );
}
