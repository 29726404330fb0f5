import '../leads/leads.css';
import { Anchor, Button, Spoiler, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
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
import { CertificateStatus } from '../certificates/CertificateStatus.tsx';
import { Terms } from '../certificates/Terms.tsx';
import { type Claim, ClaimStatus, isOpen, isUndecided } from './ClaimStatus.tsx';
import { MessageForm, ReviewForm } from './Composers.tsx';

interface Props {
  claim: Claim;
}

function Conversation({ claim }: Props): ReactNode {
  const t = useT('claims');
  const format = useFormat();
  const { installer, description, createdAt } = claim;
  const opening = {
    id: 0,
    author: installer.name,
    fromBrand: false,
    internal: false,
    status: null,
    text: description,
    createdAt,
  };
  return (
    <ol className="conversation">
      {[opening, ...claim.messages].map(({ id, author, fromBrand, internal, status, text, createdAt }) => (
        <li key={id} data-kind={internal ? 'NOTE' : fromBrand ? 'REPLY' : 'ENQUIRY'}>
          <div>
            <Text fw={600}>{author ?? t('formerUser')}</Text>
            <Text c="gray.7" fz={13} mr="auto">
              {internal && `${t('note')} · `}
              {format.dateTime(createdAt)}
            </Text>
            {status && <ClaimStatus status={status} />}
          </div>
          {text && <p>{text}</p>}
        </li>
      ))}
    </ol>
  );
}

function Details({ claim: { project, installer, serials, noticedOn } }: Props): ReactNode {
  const t = useT('claims');
  const format = useFormat();
  const { isStaff } = useSession();
  const link = (to: string, name: string): ReactNode => (
    <Anchor renderRoot={(props) => <Link {...props} to={to} />}>{name}</Anchor>
  );
  const panels = (
    <Spoiler maxHeight={110} showLabel={t('showAll')} hideLabel={t('close')}>
      {serials.join(', ')}
    </Spoiler>
  );
  return (
    <Section title={t('details')}>
      <Facts
        facts={[
          { label: t('project'), value: link(`/registration/${project.id}`, project.name) },
          isStaff && { label: t('installer'), value: link(`/partner/${installer.id}`, installer.name) },
          { label: t('serials'), value: serials.length > 0 && panels },
          { label: t('noticedOn'), value: format.date(noticedOn) },
        ]}
      />
    </Section>
  );
}

function Cover({ claim }: Props): ReactNode {
  const t = useT('claims');
  const query = useGet('/v1/solar/certificates/{id}', { path: { id: claim.certificateID } });
  const { data } = query;
  return (
    <Section
      title={t('cover')}
      description={data && t('cover.number', { number: data.number })}
      actions={data && <CertificateStatus status={data.status} />}
    >
      <Loaded query={query}>{({ terms }) => <Terms terms={terms} />}</Loaded>
    </Section>
  );
}

function Withdraw({ claim: { id } }: Props): ReactNode {
  const t = useT('claims');
  const { run } = useAction(t);
  const confirm = { title: t('withdraw.title'), confirmLabel: t('withdraw'), danger: true };
  return (
    <Button
      variant="default"
      onClick={() => run(() => api.post('/v1/solar/claims/{id}/withdraw', { path: { id } }), { confirm })}
    >
      {t('withdraw')}
    </Button>
  );
}

export default function ClaimPage({ params }: PageProps): ReactNode {
  const t = useT('claims');
  // Loaded with the page: loading them once the terms arrive would blank it, and take the focus from the form.
  useT('certificates');
  const can = useCan();
  const isReviewer = can('reviews.write');
  const isClaimant = can('projects.write') && !isReviewer;
  return (
    <Loaded query={useGet('/v1/solar/claims/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(claim) => (
        <Page
          title={`${t('claim')} ${claim.id}: ${t(`kind.${claim.kind}`)}`}
          badges={<ClaimStatus status={claim.status} />}
          back={{ to: '/claims', label: t('nav.claims') }}
          actions={isClaimant && isUndecided(claim) && <Withdraw claim={claim} />}
        >
          <Columns
            aside={
              <>
                <Details claim={claim} />
                <Cover claim={claim} />
              </>
            }
          >
            <Section title={t('conversation')}>
              <Conversation claim={claim} />
              {isReviewer && <ReviewForm key={claim.id} claim={claim} />}
              {isClaimant && isOpen(claim) && <MessageForm key={claim.id} claim={claim} />}
            </Section>
            <Section title={t('files')}>
              <Attachments
                path="/v1/solar/claims/{id}/files"
                id={claim.id}
                files={claim.files}
                types={['DOCUMENT', 'PHOTO', 'PRODUCT_LABEL', 'INVOICE']}
                readOnly={!can('projects.write') || !isOpen(claim)}
                keep={!isUndecided(claim)}
              />
            </Section>
          </Columns>
        </Page>
      )}
    </Loaded>
  );
}
