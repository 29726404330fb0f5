import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useRoleName, useT } from '../../lib/texts.ts';
import { DetailsForm } from './DetailsForm.tsx';
import { Security } from './Security.tsx';

export default function ProfilePage(): ReactNode {
  const t = useT('profile');
  const roleName = useRoleName();
  const { user } = useSession();
  return (
    <Page narrow title={t('profile')} description={`${user.email} · ${user.roles.map(roleName).join(', ')}`}>
      <PageTabs
        tabs={[
          { value: 'details', label: t('details'), content: <DetailsForm key={user.preferredLanguage} /> },
          { value: 'security', label: t('security'), content: <Security /> },
        ]}
      />
    </Page>
  );
}
