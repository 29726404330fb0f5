import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { chooseBrand, useBrand, useCan, useSession } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { ProductList } from '../catalog/ProductList.tsx';
import { CampaignShowrooms } from '../demo-devices/CampaignShowrooms.tsx';
import { CampaignForm } from './CampaignForm.tsx';
import { type Campaign, CampaignStatus } from './CampaignStatus.tsx';

function CampaignTabs({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useT('campaigns');
  const can = useCan();
  const { id } = campaign;
  const brand = useSession().brands.find(({ slug }) => slug === campaign.brand);
  // The products to choose from are those of the brand that the user is working for.
  if (useBrand().slug !== campaign.brand) {
    return (
      <Button w="fit-content" onClick={() => chooseBrand(campaign.brand)}>
        {t('otherBrand', { brand: brand?.name })}
      </Button>
    );
  }
  const editor = (
    <div style={{ maxWidth: 820 }}>
      <CampaignForm key={id} campaign={campaign} />
    </div>
  );
  return (
    <PageTabs
      tabs={[
        can('campaigns.write') && { value: 'details', label: t('details'), content: editor },
        { value: 'products', label: t('products'), content: <ProductList campaignID={id} /> },
        can('demoDevices.read') && {
          value: 'showrooms',
          label: t('showrooms'),
          content: <CampaignShowrooms campaignID={id} />,
        },
      ]}
    />
  );
}

function Details({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useT('campaigns');
  const format = useFormat();
  const navigate = useNavigate();
  const { run } = useAction(t);
  const { id, name, startsOn, endsOn } = campaign;
  const remove = (): Promise<boolean> =>
    run(() => api.delete('/v1/campaigns/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), confirmLabel: t('delete'), danger: true },
      success: t('deleted'),
      onSuccess: () => navigate({ to: '/campaigns', ignoreBlocker: true }),
    });
  const removal = useCan()('campaigns.write') && { label: t('delete'), icon: IconTrash, danger: true, run: remove };
  return (
    <Page
      title={name}
      description={`${format.date(startsOn)} – ${endsOn ? format.date(endsOn) : t('noEnd')}`}
      badges={<CampaignStatus status={campaign.status} />}
      back={{ to: '/campaigns', label: t('nav.campaigns') }}
      actions={<ActionMenu bordered actions={[removal]} />}
    >
      <CampaignTabs campaign={campaign} />
    </Page>
  );
}

export default function CampaignPage({ params }: PageProps): ReactNode {
  const query = useGet('/v1/campaigns/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(campaign) => <Details campaign={campaign} />}
    </Loaded>
  );
}
