import { Badge, Button } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { BalanceImport } from './BalanceImport.tsx';
import { Installations } from './Installations.tsx';
import { Liability } from './Liability.tsx';
import { PartnerBalances } from './PartnerBalances.tsx';
import { Statement } from './Statement.tsx';

export default function CoinsPage(): ReactNode {
  const t = useT('coins');
  const mayManage = useCan()('coins.manage');
  const [importing, setImporting] = useState(false);
  const held = useGet('/v1/coins/projects', { query: { brand: useBrand().slug, status: ['HELD'], limit: 0 } }).data
    ?.total;
  const importButton = mayManage && (
    <Button variant="default" leftSection={<IconUpload size={16} aria-hidden />} onClick={() => setImporting(true)}>
      {t('import')}
    </Button>
  );
  return (
    <Page title={t('nav.coins')} description={t('staffIntro')} actions={importButton}>
      <PageTabs
        tabs={[
          { value: 'partners', label: t('partners'), content: <PartnerBalances /> },
          {
            value: 'held',
            label: t('held'),
            badge: held ? <Badge color="yellow">{held}</Badge> : undefined,
            content: <Installations onlyHeld />,
          },
          { value: 'installations', label: t('installations'), content: <Installations /> },
          { value: 'statement', label: t('statement'), content: <Statement /> },
          mayManage && { value: 'liability', label: t('liability'), content: <Liability /> },
        ]}
      />
      {importing && <BalanceImport onClose={() => setImporting(false)} />}
    </Page>
  );
}
