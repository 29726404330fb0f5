import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { InviteToTakeOver } from '../approvals/InviteToTakeOver.tsx';
import { CoinsLink } from '../coins/CoinsLink.tsx';
import { StandingBadge } from './Badges.tsx';
import { PartnerTabs } from './PartnerTabs.tsx';
import { type Partner, seatOf, useRelation } from './partner.ts';

function Details({ partner }: { partner: Partner }): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const relation = useRelation(partner);
  const seat = seatOf(partner);
  const mayBeTakenOver = relation && partner.approval === 'APPROVED' && !partner.lastLogin;
  // A company that came with a self-registered store is decided with that store.
  const review = useCan()('stores.manage') && partner.approval === 'PENDING' && (
    <Button component={Link} to={`/approvals/${partner.firstStore?.orgunitID ?? partner.id}`}>
      {t('review')}
    </Button>
  );
  return (
    <Page
      title={partner.displayname}
      description={[seat.city, format.country(seat.country)].filter(Boolean).join(', ')}
      back={{ to: '/partners', label: t('nav.partners') }}
      badges={<StandingBadge approval={partner.approval} relation={relation} />}
      actions={
        <>
          {relation && <CoinsLink partnerID={partner.id} />}
          {mayBeTakenOver ? <InviteToTakeOver orgunitID={partner.id} /> : review}
        </>
      }
    >
      <PartnerTabs partner={partner} />
    </Page>
  );
}

export default function PartnerPage({ params }: PageProps): ReactNode {
  const query = useGet('/v1/partners/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(partner) => <Details partner={partner} />}
    </Loaded>
  );
}
