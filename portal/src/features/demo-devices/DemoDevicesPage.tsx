import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { DeviceList } from './DeviceList.tsx';
import { ReadyNow } from './ReadyNow.tsx';
import { RegisterButton } from './RegisterDialog.tsx';

export default function DemoDevicesPage(): ReactNode {
  const t = useT('demo-devices');
  return (
    <Page title={t('nav.demoDevices')} description={t('intro')} actions={<RegisterButton />}>
      {!useSession().isStaff && <ReadyNow />}
      <DeviceList />
    </Page>
  );
}
