import { Anchor, Button, Select } from '@mantine/core';
import { IconMail, IconPhone } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Body, Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan } from '../../app/session.ts';
import { Columns } from '../../components/page/Columns.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { fullName, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { ProjectFromLead } from '../projects/ProjectFromLead.tsx';
import { Composer } from './Composer.tsx';
import { Conversation } from './Conversation.tsx';
import { LeadStatus, statusOptions } from './LeadStatus.tsx';

interface Props {
  lead: Schemas['LeadDetails'];
}

function Handling({ lead }: Props): ReactNode {
  const t = useT('leads');
  const { run } = useAction(t);
  const path = { id: lead.id };
  const users = useGet('/v1/leads/{id}/assignees', { path }).data?.list ?? (lead.assignee ? [lead.assignee] : []);
  const change = (body: Body<'patch', '/v1/leads/{id}'>): Promise<boolean> =>
    run(() => api.patch('/v1/leads/{id}', { path, body }), { success: t('saved') });
  return (
    <Section title={t('handling')}>
      <Select
        label={t('status')}
        data={statusOptions(t)}
        value={lead.status}
        allowDeselect={false}
        onChange={(status) => status && change({ status })}
      />
      <Select
        label={t('assignee')}
        placeholder={t('nobody')}
        nothingFoundMessage={t('noUsers')}
        clearable
        data={users.map(({ id, name }) => ({ value: `${id}`, label: name }))}
        value={lead.assignee && `${lead.assignee.id}`}
        onChange={(id) => change({ assigneeID: id ? Number(id) : null })}
      />
    </Section>
  );
}

function Details({ lead }: Props): ReactNode {
  const t = useT('leads');
  const can = useCan();
  const format = useFormat();
  const store = (
    <Anchor renderRoot={(props) => <Link {...props} to={`/store/${lead.store.id}`} />}>{lead.store.name}</Anchor>
  );
  return (
    <Section title={t('details')}>
      <Facts
        facts={[
          { label: t('email'), value: lead.email },
          { label: t('phone'), value: lead.phone },
          { label: t('language'), value: new Intl.DisplayNames(format.locale, { type: 'language' }).of(lead.language) },
          lead.product && { label: t('product'), value: lead.product.name },
          { label: t('store'), value: store },
          !can('leads.write') && { label: t('assignee'), value: lead.assignee?.name },
          {
            label: t('responseTime'),
            value: lead.respondedAt ? format.duration(lead.responseSeconds) : t('unanswered'),
          },
          lead.remindedAt !== null && { label: t('reminded'), value: format.dateTime(lead.remindedAt) },
          { label: t('privacyAccepted'), value: format.dateTime(lead.privacyAcceptedAt) },
        ]}
      />
    </Section>
  );
}

function ContactButtons({ lead: { email, phone } }: Props): ReactNode {
  const t = useT('leads');
  if (!email) return null;
  // An address may hold `?` and `&`, and `+49 (0)30` is dialled without the zero.
  const mailto = `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
  const tel = `tel:${phone?.replace(/(?<=^\+.*)\(0\)|[^\d+]/g, '')}`;
  return (
    <>
      {phone && (
        <Button component="a" href={tel} variant="default" leftSection={<IconPhone size={16} aria-hidden />}>
          {t('call')}
        </Button>
      )}
      <Button component="a" href={mailto} variant="default" leftSection={<IconMail size={16} aria-hidden />}>
        {t('mailto')}
      </Button>
    </>
  );
}

export default function LeadPage({ params }: PageProps): ReactNode {
  const t = useT('leads');
  const format = useFormat();
  const mayAnswer = useCan()('leads.write');
  return (
    <Loaded query={useGet('/v1/leads/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(lead) => (
        <Page
          title={fullName(lead)}
          badges={<LeadStatus status={lead.status} />}
          description={t('subtitle', { id: lead.id, when: format.relative(lead.createdAt) })}
          back={{ to: '/leads', label: t('nav.leads') }}
          actions={
            <>
              <ContactButtons lead={lead} />
              <Suspense>
                <ProjectFromLead lead={lead} />
              </Suspense>
            </>
          }
        >
          <Columns
            aside={
              <>
                {mayAnswer && <Handling lead={lead} />}
                <Details lead={lead} />
              </>
            }
          >
            <Section title={t('conversation')}>
              <Conversation lead={lead} />
              {mayAnswer && lead.email && <Composer key={lead.id} lead={lead} />}
            </Section>
          </Columns>
        </Page>
      )}
    </Loaded>
  );
}
