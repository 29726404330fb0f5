import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { ChangeList } from '../change-log/ChangeList.tsx';
import { StoreList } from '../stores/StoreList.tsx';
import { UserList } from '../users/UserList.tsx';
import { CompanyForm } from './CompanyForm.tsx';
import { Overview } from './Overview.tsx';
import type { Partner } from './partner.ts';

/** A company, for its own users and for staff. */
export function PartnerTabs({ partner }: { partner: Partner }): ReactNode {
  const t = useT('partners');
  const can = useCan();
  const tab = (value: string, content: ReactNode) => ({ value, label: t(`tab.${value}`), content });
  return (
    <PageTabs
      key={partner.id}
      tabs={[
        tab('overview', <Overview partner={partner} />),
        can('partners.write') && tab('details', <CompanyForm partner={partner} />),
        can('stores.read') && tab('stores', <StoreList partnerID={partner.id} />),
        can('users.read') && tab('users', <UserList partnerID={partner.id} />),
        can('changeLog.read') && tab('history', <ChangeList partnerID={partner.id} />),
      ]}
    />
  );
}
