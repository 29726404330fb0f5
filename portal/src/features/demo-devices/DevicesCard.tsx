import { Button, SimpleGrid } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

function Count({ ready }: { ready: boolean }): ReactNode {
  const t = useT('demo-devices');
  const { data } = useGet('/v1/trader/demo-device/devices', { query: { brand: useBrand().slug, ready, limit: 0 } });
  return (
    <Stat
      label={t(ready ? 'card.ready' : 'card.notReady')}
      value={useFormat().number(data?.total)}
      to="/demo-devices"
      search={{ ready: `${ready}` }}
    />
  );
}

export default function DevicesCard(): ReactNode {
  const t = useT('demo-devices');
  const open = (
    <Button component={Link} to="/demo-devices" variant="default" size="xs">
      {t('card.open')}
    </Button>
  );
  return (
    <Section title={t('nav.demoDevices')} actions={open}>
      <SimpleGrid cols={2}>
        <Count ready />
        <Count ready={false} />
      </SimpleGrid>
    </Section>
  );
}
