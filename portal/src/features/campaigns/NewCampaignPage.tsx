import type { ReactNode } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { CampaignForm } from './CampaignForm.tsx';

export default function NewCampaignPage(): ReactNode {
  const t = useT('campaigns');
  return (
    <Page narrow title={t('new')} back={{ to: '/campaigns', label: t('nav.campaigns') }}>
      <CampaignForm />
    </Page>
  );
}
