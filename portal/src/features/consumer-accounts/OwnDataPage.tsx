import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { OwnAddress } from './OwnAddress.tsx';
import { OwnNewsletters } from './OwnNewsletters.tsx';
import { OwnPrivacy } from './OwnPrivacy.tsx';

export default function OwnDataPage(): ReactNode {
  const t = useT('consumer-accounts');
  const profile = useGet('/v1/consumer/profile');
  const address = <Loaded query={profile}>{(consumer) => <OwnAddress consumer={consumer} />}</Loaded>;
  return (
    <Page narrow title={t('nav.ownData')}>
      <PageTabs
        tabs={[
          { value: 'address', label: t('address.title'), content: address },
          { value: 'newsletter', label: t('newsletter.title'), content: <OwnNewsletters /> },
          { value: 'privacy', label: t('footer.privacy'), content: <OwnPrivacy /> },
        ]}
      />
    </Page>
  );
}
