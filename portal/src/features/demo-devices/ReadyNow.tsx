import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Goods } from '../catalog/Goods.tsx';

const SHOWN = 12;

/** What the locator shows as ready: in one store, or in all that are in reach. */
export function ReadyNow({ storeID, actions }: { storeID?: number; actions?: ReactNode }): ReactNode {
  const t = useT('demo-devices');
  const format = useFormat();
  const query = { brand: useBrand().slug, orgunitID: storeID, ready: true, limit: SHOWN };
  return (
    <Section title={t('readyNow')} description={t('readyNow.text')} actions={actions}>
      <Loaded query={useGet('/v1/trader/demo-device/devices', { query })}>
        {({ list, total }) =>
          total === 0 ? (
            <Text>{t('readyNow.none')}</Text>
          ) : (
            <>
              <SimpleGrid type="container" cols={{ base: 1, '440px': 2, '760px': 3, '1000px': 4 }}>
                {list.map(({ id, name, image, quantity, store }) => (
                  <Goods key={id} name={name} image={image} detail={storeID ? `× ${quantity}` : store.name} />
                ))}
              </SimpleGrid>
              {total > SHOWN && <Text c="dimmed">{t('readyNow.more', { number: format.number(total - SHOWN) })}</Text>}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
