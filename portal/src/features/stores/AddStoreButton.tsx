import { Button, type ButtonProps } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { useT } from '../../lib/texts.ts';

export function AddStoreButton({ partnerID, ...button }: ButtonProps & { partnerID?: number }): ReactNode {
  const t = useT('stores');
  if (!useCan()('stores.write')) return null;
  return (
    <Button
      {...button}
      leftSection={<IconPlus size={16} aria-hidden />}
      renderRoot={(props) => <Link {...props} to="/stores/new" search={{ partnerID: partnerID?.toString() }} />}
    >
      {t('addStore')}
    </Button>
  );
}
