import { Button } from '@mantine/core';
import { IconFileImport, IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { NewPartnerDialog } from './NewPartnerDialog.tsx';
import { PartnerImport } from './PartnerImport.tsx';
import { PartnerList } from './PartnerList.tsx';

export default function PartnersPage(): ReactNode {
  const t = useT('partners');
  const [open, setOpen] = useState<'import' | 'create'>();
  const close = (): void => setOpen(undefined);
  const actions = useCan()('partners.manage') && (
    <>
      <Button
        variant="default"
        leftSection={<IconFileImport size={16} aria-hidden />}
        onClick={() => setOpen('import')}
      >
        {t('import')}
      </Button>
      <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setOpen('create')}>
        {t('create')}
      </Button>
    </>
  );
  return (
    <Page title={t('nav.partners')} description={t('intro')} actions={actions}>
      <PartnerList />
      {open === 'import' && <PartnerImport onClose={close} />}
      {open === 'create' && <NewPartnerDialog onClose={close} />}
    </Page>
  );
}
