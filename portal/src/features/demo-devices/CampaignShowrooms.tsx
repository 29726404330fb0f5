import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Goods } from '../catalog/Goods.tsx';

/** In how many stores a campaign's products stand, and in how many they are ready. */
export function CampaignShowrooms({ campaignID }: { campaignID: number }): ReactNode {
  const t = useT('demo-devices');
  const { number } = useFormat();
  const search = { campaignID: `${campaignID}` };
  return (
    <Loaded query={useGet('/v1/trader/demo-device/campaign/{id}/overview', { path: { id: campaignID } })}>
      {({ registered, ready, products }) => (
        <>
          <Section>
            <SimpleGrid cols={2} maw={560}>
              <Stat label={t('overview.registered')} value={number(registered)} to="/demo-devices" search={search} />
              <Stat
                label={t('overview.ready')}
                value={number(ready)}
                to="/demo-devices"
                search={{ ...search, ready: 'true' }}
              />
            </SimpleGrid>
          </Section>
          {products.length > 0 && (
            <Section title={t('overview.byProduct')}>
              <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }}>
                {products.map(({ id, name, image, ...stores }) => (
                  <Goods
                    key={id}
                    name={name}
                    image={image}
                    detail={t('overview.stores', { ready: number(stores.ready), all: number(stores.registered) })}
                  />
                ))}
              </SimpleGrid>
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}
