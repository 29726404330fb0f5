import { Button } from '@mantine/core';
import { IconMapPinQuestion } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { AddStoreButton } from './AddStoreButton.tsx';
import { StoreList } from './StoreList.tsx';

export default function StoresPage(): ReactNode {
  const t = useT('stores');
  const { isStaff } = useSession();
  const brand = useBrand().name;
  const roughPins = useCan()('stores.manage') && (
    <Button
      component={Link}
      to="/stores/pins"
      variant="default"
      leftSection={<IconMapPinQuestion size={16} aria-hidden />}
    >
      {t('pins')}
    </Button>
  );
  return (
    <Page
      title={t('nav.stores')}
      description={t(isStaff ? 'intro.staff' : 'intro.partner', { brand })}
      actions={
        <>
          {roughPins}
          <AddStoreButton />
        </>
      }
    >
      <StoreList addButton={false} />
    </Page>
  );
}
