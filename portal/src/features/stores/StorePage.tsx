import { Alert, Anchor, Button } from '@mantine/core';
import { IconExternalLink, IconMapPinOff } from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { hasCode } from '../../api/problem.ts';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { StoreAudits } from '../audits/StoreAudits.tsx';
import { ChangeList } from '../change-log/ChangeList.tsx';
import { Showroom } from '../demo-devices/Showroom.tsx';
import { draftOf, type Store } from './form/draft.ts';
import { StoreForm } from './form/StoreForm.tsx';
import { ListingChecks } from './ListingChecks.tsx';
import { ShowSwitch } from './ShowSwitch.tsx';
import { StoreStatus } from './StoreStatus.tsx';
import { useStoreActions } from './use-store-actions.tsx';

const publicLink = (href: string, label: string): ReactNode => (
  <Button
    component="a"
    href={href}
    target="_blank"
    variant="default"
    leftSection={<IconExternalLink size={16} aria-hidden />}
  >
    {label}
  </Button>
);

function StoreDetails({ store }: { store: Store }): ReactNode {
  const t = useT('stores');
  const can = useCan();
  const format = useFormat();
  const navigate = useNavigate();
  const [{ tab }] = useUrlState();
  const { isStaff } = useSession();
  const { rowActions, dialog } = useStoreActions(store.brand);
  const { id, partner } = store;

  const actions = (
    <>
      <ShowSwitch store={store} labelled />
      {store.listed && publicLink(`/${store.brand}?dl_store=${id}`, t('publicPage'))}
      {store.listed && publicLink(`/dealers/${id}?brand=${store.brand}`, t('proPage'))}
      <ActionMenu bordered actions={rowActions(store, () => navigate({ to: '/stores', ignoreBlocker: true }))} />
    </>
  );
  const description = (
    <>
      {format.address(store.address)}
      {isStaff && (
        <>
          {' · '}
          <Anchor renderRoot={(props) => <Link {...props} to={`/partner/${partner.id}`} />}>{partner.name}</Anchor>
        </>
      )}
    </>
  );
  return (
    <Page
      title={store.displayname}
      badges={<StoreStatus store={store} />}
      description={description}
      back={{ to: '/stores', label: t('nav.stores') }}
      actions={actions}
    >
      {!store.listed && tab !== 'listing' && (
        <Alert color="yellow" role="status" py="sm" icon={<IconMapPinOff size={18} aria-hidden />}>
          {t('unlisted')}{' '}
          <Anchor c="inherit" fw={600} renderRoot={(props) => <Link {...props} to="." search={{ tab: 'listing' }} />}>
            {t(isStaff ? 'why.staff' : 'why.partner')}
          </Anchor>
        </Alert>
      )}
      <PageTabs
        tabs={[
          {
            value: 'details',
            label: t('details'),
            content: <StoreForm store={store} initialValues={draftOf(store)} />,
          },
          { value: 'listing', label: t('listing'), content: <ListingChecks store={store} /> },
          can('demoDevices.read') && { value: 'showroom', label: t('showroom'), content: <Showroom storeID={id} /> },
          can('audits.read') && { value: 'audits', label: t('audits'), content: <StoreAudits store={store} /> },
          can('changeLog.read') && { value: 'history', label: t('history'), content: <ChangeList storeID={id} /> },
        ]}
      />
      {dialog}
    </Page>
  );
}

export default function StorePage({ params }: PageProps): ReactNode {
  const path = { id: Number(params.id) };
  const ofBrand = useGet('/v1/stores/{id}', { path, query: { brand: useBrand().slug } });
  // A link may lead to a store of another of the user's brands.
  const isElsewhere = hasCode(ofBrand.error, 'not_found');
  const ofAnyBrand = useGet('/v1/stores/{id}', { path }, { enabled: isElsewhere });
  return (
    <Loaded query={isElsewhere ? ofAnyBrand : ofBrand} wholePage>
      {(store) => <StoreDetails key={store.id} store={store} />}
    </Loaded>
  );
}
