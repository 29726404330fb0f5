import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { type PageTab, PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { AllBrands, OwnBrand } from './Brands.tsx';
import { type Setting, sectionsOf, type Tab } from './layout.ts';
import { SettingsForm } from './SettingsForm.tsx';
import { TestMail } from './TestMail.tsx';
import { Vocabularies } from './Vocabularies.tsx';

function Tabs({ settings }: { settings: Setting[] }): ReactNode {
  const t = useT('settings');
  const managesInstallation = useCan()('installation.manage');

  const tab = (value: Tab, { above, below }: { above?: ReactNode; below?: ReactNode } = {}): PageTab => ({
    value,
    label: t(`tab.${value}`),
    content: (
      <>
        {above}
        <SettingsForm sections={sectionsOf(value, settings)} />
        {below}
      </>
    ),
  });

  return (
    <PageTabs
      tabs={[
        tab('brand', { above: <OwnBrand /> }),
        tab('locator'),
        tab('partners'),
        tab('mail', { below: <TestMail /> }),
        tab('legal'),
        tab('retention'),
        sectionsOf('more', settings).length > 0 && tab('more'),
        managesInstallation && { value: 'vocabularies', label: t('tab.vocabularies'), content: <Vocabularies /> },
        managesInstallation && tab('installation', { above: <AllBrands /> }),
      ]}
    />
  );
}

export default function SettingsPage(): ReactNode {
  const t = useT('settings');
  const { slug, name } = useBrand();
  const query = useGet('/v1/settings', { query: { brand: slug } });
  return (
    <Page narrow title={t('nav.settings')} description={t('intro', { brand: name })}>
      <Loaded query={query}>{({ list }) => <Tabs settings={list} />}</Loaded>
    </Page>
  );
}
