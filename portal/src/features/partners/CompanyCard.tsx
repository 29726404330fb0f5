import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { CertificationNotice } from './CertificationNotice.tsx';
import { type Partner, useRelation } from './partner.ts';
import { TierAndCertification } from './Standing.tsx';
import { useOwnCompany } from './use-own-company.ts';

function Status({ partner }: { partner: Partner }): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const relation = useRelation(partner);
  if (!relation) return null;
  return (
    <>
      <TierAndCertification relation={relation} />
      {relation.certificationStatus === 'VALID' && !relation.recertificationRequestedAt ? (
        <Facts facts={[{ label: t('field.certifiedUntil'), value: format.date(relation.certifiedUntil) }]} />
      ) : (
        <CertificationNotice partnerID={partner.id} relation={relation} />
      )}
    </>
  );
}

export default function CompanyCard(): ReactNode {
  const t = useT('partners');
  const open = (
    <Button component={Link} to="/company" variant="default" size="xs">
      {t('card.company')}
    </Button>
  );
  return (
    <Section title={t('standing')} actions={open}>
      <Loaded query={useOwnCompany()}>{(partner) => <Status partner={partner} />}</Loaded>
    </Section>
  );
}
