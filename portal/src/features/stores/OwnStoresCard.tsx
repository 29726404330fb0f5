import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { AddStoreButton } from './AddStoreButton.tsx';
import { StoreStatus } from './StoreStatus.tsx';

const SHOWN = 4;

/** A partner's stores, those that are not on the map first. */
export default function OwnStoresCard(): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const query = { brand: useBrand().slug, limit: SHOWN };
  const all = useGet('/v1/stores', { query });
  const unlisted = useGet('/v1/stores', { query: { ...query, listed: false } }).data?.list ?? [];
  return (
    <Section
      title={t('card.own')}
      actions={
        <Button component={Link} to="/stores" variant="default" size="xs">
          {t('card.open')}
        </Button>
      }
    >
      <Loaded query={all}>
        {({ list }) =>
          list.length === 0 ? (
            <EmptyState
              compact
              icon={IconBuildingStore}
              title={t('empty.title')}
              text={t('empty.text')}
              action={<AddStoreButton variant="default" />}
            />
          ) : (
            <Stack component="ul" m={0} p={0}>
              {[...unlisted, ...list.filter(({ id }) => !unlisted.some((other) => other.id === id))]
                .slice(0, SHOWN)
                .map((store) => (
                  <Group component="li" key={store.id} align="start" gap={4}>
                    <Stack gap={0} align="start" flex="1 1 180px" fz="sm">
                      <Anchor
                        c="inherit"
                        fw={550}
                        underline="hover"
                        renderRoot={(props) => <Link {...props} to={`/store/${store.id}`} />}
                      >
                        {store.displayname}
                      </Anchor>
                      <Text c="dimmed">{format.address(store.address)}</Text>
                      {!store.listed && (
                        <Anchor
                          mt={4}
                          renderRoot={(props) => (
                            <Link {...props} to={`/store/${store.id}`} search={{ tab: 'listing' }} />
                          )}
                        >
                          {t('why.partner')}
                        </Anchor>
                      )}
                    </Stack>
                    <StoreStatus store={store} />
                  </Group>
                ))}
            </Stack>
          )
        }
      </Loaded>
    </Section>
  );
}
