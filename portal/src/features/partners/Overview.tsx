import { Anchor, Image } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { Columns } from '../../components/page/Columns.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { fullName, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { PartnerChannels } from '../channels/PartnerChannels.tsx';
import { LEGAL_FIELDS } from './company-values.ts';
import { type Partner, seatOf, useRelation } from './partner.ts';
import { Standing } from './Standing.tsx';

const mailLink = (email?: string | null): ReactNode => email && <Anchor href={`mailto:${email}`}>{email}</Anchor>;

export function Overview({ partner }: { partner: Partner }): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const { isStaff } = useSession();
  const relation = useRelation(partner);
  const { contact, homepage, logo } = partner;
  const legal = LEGAL_FIELDS.filter((field) => partner[field]);

  const aside = (
    <>
      <Section title={t('contactData')}>
        {logo && <Image src={logo} alt={t('field.logo')} h={56} fit="contain" style={{ objectPosition: 'left' }} />}
        <Facts
          facts={[
            { label: t('field.phone'), value: partner.phone },
            { label: t('field.email'), value: mailLink(partner.email) },
            {
              label: t('field.homepage'),
              value: homepage && (
                <Anchor href={homepage} target="_blank" rel="noreferrer">
                  {homepage}
                </Anchor>
              ),
            },
            { label: t('contactPerson'), value: contact && fullName(contact) },
            Boolean(contact?.email) && { label: t('contact.email'), value: mailLink(contact?.email) },
            Boolean(contact?.phone) && { label: t('contact.phone'), value: contact?.phone },
          ]}
        />
      </Section>
      {isStaff && relation && <PartnerChannels partnerID={partner.id} channels={relation.channels} />}
    </>
  );
  return (
    <Columns aside={aside}>
      <Standing partner={partner} />
      <Section title={t('masterData')}>
        <Facts
          facts={[
            { label: t('field.company'), value: partner.company },
            { label: t('address'), value: format.address(seatOf(partner)) },
            { label: t('field.country'), value: format.country(partner.address.country) },
            ...legal.map((field) => ({ label: t(`field.${field}`), value: partner[field] })),
            { label: t('createdAt'), value: format.date(partner.createdAt) },
            { label: t('updatedAt'), value: format.date(partner.updatedAt) },
            { label: t('termsAcceptedAt'), value: format.date(partner.termsAcceptedAt) },
          ]}
        />
      </Section>
    </Columns>
  );
}
