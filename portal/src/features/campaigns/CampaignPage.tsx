import { Button } from '@mantine/core';
import { IconArchive, IconCopy, IconTrash } from '@tabler/icons-react';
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
import { StartButton } from '../sales/StartButton.tsx';
import { CampaignCoupons } from './CampaignCoupons.tsx';
import { CampaignForm } from './CampaignForm.tsx';
import { CampaignPreview } from './CampaignPreview.tsx';
import { type Campaign, CampaignStatus } from './CampaignStatus.tsx';
import { CampaignUsage, hasCoupons } from './CampaignUsage.tsx';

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
        campaign.reward !== null && {
          value: 'preview',
          label: t(campaign.usage ? 'preview' : 'details'),
          content: <CampaignPreview campaign={campaign} />,
        },
        can('campaigns.write') &&
          hasCoupons(campaign) && {
            value: 'coupons',
            label: t('coupons'),
            content: <CampaignCoupons campaign={campaign} />,
          },
        { value: 'products', label: t('products'), content: <ProductList campaignID={id} /> },
        can('demoDevices.read') &&
          !campaign.reward && {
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
  const { id, name, startsOn, endsOn, archived } = campaign;
  const remove = (): Promise<boolean> =>
    run(() => api.delete('/v1/campaigns/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), confirmLabel: t('delete'), danger: true },
      success: t('deleted'),
      onSuccess: () => navigate({ to: '/campaigns', ignoreBlocker: true }),
    });
  const copy = (): Promise<boolean> =>
    run(
      () =>
        api.post('/v1/campaigns/{id}/copy', { path: { id }, body: { name: t('copyName', { name }).slice(0, 200) } }),
      {
        onSuccess: (made) => navigate({ to: `/campaign/${made.id}` }),
      },
    );
  const archive = (): Promise<boolean> =>
    run(() => api.patch('/v1/campaigns/{id}', { path: { id }, body: { archived: !archived } }), {
      success: t('saved'),
    });
  const actions = [
    { label: t('copy'), icon: IconCopy, run: copy },
    { label: t(archived ? 'unarchive' : 'archive'), icon: IconArchive, run: archive },
    !campaign.usage?.sales && { label: t('delete'), icon: IconTrash, danger: true, run: remove },
  ];
  const can = useCan();
  const enabled = !useSession().isStaff && can('sales.write');
  const open = useGet('/v1/campaigns/open', { query: { brand: campaign.brand } }, { enabled }).data?.list;
  const start = open?.some((offer) => offer.id === id) && <StartButton campaign={campaign} />;
  return (
    <Page
      title={name}
      description={`${format.date(startsOn)} – ${endsOn ? format.date(endsOn) : t('noEnd')}`}
      badges={<CampaignStatus campaign={campaign} />}
      back={{ to: '/campaigns', label: t('nav.campaigns') }}
      actions={can('campaigns.write') ? <ActionMenu bordered actions={actions} /> : start}
    >
      <CampaignUsage campaign={campaign} />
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
