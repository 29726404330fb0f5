import type { ReactNode } from 'react';
import { useSite } from '../../app/site.ts';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';
import { AddressForLink } from '../consumer-accounts/AddressForLink.tsx';

export default function SubscribePage({ expired }: { params?: object; expired?: boolean }): ReactNode {
  const t = useT('newsletter');
  const brand = useSite().brand.name;
  return (
    <PublicPage
      title={t('subscribe.title', { brand })}
      description={t(expired ? 'subscribe.expired' : 'subscribe.text')}
    >
      <AddressForLink path="/v1/newsletter/subscribe" />
    </PublicPage>
  );
}
