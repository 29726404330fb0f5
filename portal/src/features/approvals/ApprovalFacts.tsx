import { Alert, Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { fullName, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Orgunit, pageOf, useValues } from './orgunits.ts';

interface Props {
  approval: Schemas['ApprovalDetails'];
}

const Written = ({ children }: { children: string }): ReactNode => (
  <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{children}</Text>
);

export function Newcomer({ orgunit }: { orgunit: Orgunit }): ReactNode {
  const t = useT('approvals');
  const { legalForm, managementBody, taxnumber, crnumber, crcity } = orgunit.partner;
  const register = [crnumber, crcity].filter(Boolean).join(', ');
  const values = { ...useValues()(orgunit), legalForm, managementBody, taxnumber, register };
  return (
    <Section title={t('details')}>
      <Facts facts={Object.entries(values).map(([label, value]) => Boolean(value) && { label: t(label), value })} />
      {orgunit.description && <Written>{orgunit.description}</Written>}
    </Section>
  );
}

export function Contact({ approval: { contact, message, submittedAt } }: Props): ReactNode {
  const t = useT('approvals');
  const format = useFormat();
  const email = (
    <>
      <div>{contact.email}</div>
      <StatusBadge tone={contact.emailVerified ? 'success' : 'neutral'}>
        {t(contact.emailVerified ? 'verified' : 'unverified')}
      </StatusBadge>
    </>
  );
  return (
    <Section title={t('contact')}>
      <Facts
        facts={[
          { label: t('name'), value: fullName(contact) },
          { label: t('email'), value: email },
          contact.phone !== null && { label: t('phone'), value: contact.phone },
          { label: t('submitted'), value: format.dateTime(submittedAt) },
          message !== null && { label: t('message'), value: <Written>{message}</Written> },
        ]}
      />
    </Section>
  );
}

export function Decision({ approval }: Props): ReactNode {
  const t = useT('approvals');
  const format = useFormat();
  const { decidedAt, decidedBy, reason, access, mergedInto, orgunit, contact } = approval;
  const record = orgunit && (
    <Anchor renderRoot={(props) => <Link {...props} to={pageOf(orgunit)} />}>{orgunit.displayname}</Anchor>
  );
  return (
    <Section title={t('decision')}>
      <Facts
        facts={[
          { label: t('decidedBy'), value: decidedBy?.name },
          { label: t('decidedAt'), value: format.dateTime(decidedAt) },
          record && { label: t(mergedInto ? 'mergedInto' : 'record'), value: record },
        ]}
      />
      {reason && (
        <Alert color="gray" title={t('reason')} role="note">
          <Written>{reason}</Written>
        </Alert>
      )}
      {access && (
        <Alert color={access === 'ADDRESS_IN_USE' ? 'yellow' : 'gray'} role="note">
          {t(`access.${access}`, { email: contact.email })}
        </Alert>
      )}
    </Section>
  );
}
