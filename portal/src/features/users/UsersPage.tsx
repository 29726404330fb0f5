import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { InviteButton } from './UserDialog.tsx';
import { UserList } from './UserList.tsx';

export default function UsersPage(): ReactNode {
  const t = useT('users');
  const { partner } = useSession();
  return (
    <Page
      title={t('nav.users')}
      description={t(partner ? 'intro.partner' : 'intro.staff')}
      actions={<InviteButton partnerID={partner?.id} />}
    >
      <UserList partnerID={partner?.id} inviteButton={false} />
    </Page>
  );
}
