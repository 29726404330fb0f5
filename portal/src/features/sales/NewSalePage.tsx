import { IconSpeakerphone } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { SearchSelect } from '../../components/fields/SearchSelect.tsx';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { partnerChoices } from '../partners/partner-choices.ts';
import { Offers } from './Offers.tsx';

function OpenCampaigns({ partnerID }: { partnerID?: number }): ReactNode {
  const t = useT('sales');
  return (
    <Loaded query={useGet('/v1/campaigns/open', { query: { brand: useBrand().slug, partnerID } })}>
      {({ list }) =>
        list.length === 0 ? (
          <EmptyState icon={IconSpeakerphone} title={t('noCampaigns')} />
        ) : (
          <Offers offers={list} partnerID={partnerID} />
        )
      }
    </Loaded>
  );
}

export default function NewSalePage(): ReactNode {
  const t = useT('sales');
  const { isStaff } = useSession();
  const { slug: brand } = useBrand();
  const [partnerID, setPartnerID] = useState<number | null>(null);

  return (
    <Page title={t('new')} description={t('chooseCampaign')} back={{ to: '/sales', label: t('nav.sales') }}>
      {isStaff && (
        <SearchSelect
          label={t('partner')}
          maw={420}
          search={partnerChoices({ brand, approval: 'APPROVED' })}
          value={partnerID}
          onChange={setPartnerID}
        />
      )}
      {(!isStaff || partnerID) && <OpenCampaigns partnerID={partnerID ?? undefined} />}
    </Page>
  );
}
