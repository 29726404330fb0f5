import { Button } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useBrand, useCan } from '../../app/session.ts';
import { useT } from '../../lib/texts.ts';

/** From a partner's page to its coins. */
export function CoinsLink({ partnerID }: { partnerID: number }): ReactNode {
  const t = useT('coins');
  const { hasPanels } = useBrand();
  if (!useCan()('coins.read') || !hasPanels) return null;
  return (
    <Button
      variant="default"
      component={Link}
      to={`/recoins/${partnerID}`}
      leftSection={<IconCoins size={16} aria-hidden />}
    >
      {t('coins')}
    </Button>
  );
}
