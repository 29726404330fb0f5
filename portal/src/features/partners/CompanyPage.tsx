import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { PartnerTabs } from './PartnerTabs.tsx';
import { useOwnCompany } from './use-own-company.ts';

export default function CompanyPage(): ReactNode {
  const t = useT('partners');
  return (
    <Page title={t('nav.company')} description={useSession().partner?.name}>
      <Loaded query={useOwnCompany()}>{(partner) => <PartnerTabs partner={partner} />}</Loaded>
    </Page>
  );
}
