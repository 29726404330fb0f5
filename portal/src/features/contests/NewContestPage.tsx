import type { ReactNode } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { ContestForm } from './settings/ContestForm.tsx';

export default function NewContestPage(): ReactNode {
  const t = useT('contests');
  return (
    <Page narrow title={t('new')} back={{ to: '/contests', label: t('nav.contests') }}>
      <ContestForm />
    </Page>
  );
}
