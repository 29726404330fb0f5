import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useSession } from '../../app/session.ts';
import { Loading } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { draftOf } from './form/draft.ts';
import { StoreForm } from './form/StoreForm.tsx';

/** The store is for the user's company, or for `?partnerID=`. It starts in that company's country. */
export default function NewStorePage(): ReactNode {
  const t = useT('stores');
  const [url] = useUrlState();
  const partnerID = useSession().partner?.id ?? (Number(url.partnerID) || undefined);
  const partner = useGet('/v1/partners/{id}', { path: { id: partnerID ?? 0 } }, { enabled: Boolean(partnerID) });
  const start = { partnerID: partner.data?.id, country: partner.data?.address.country };
  return (
    <Page title={t('addStore')} back={{ to: '/stores', label: t('nav.stores') }}>
      {partner.isLoading ? <Loading /> : <StoreForm initialValues={draftOf(undefined, start)} />}
    </Page>
  );
}
