import { Anchor, Button, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck, IconX } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { ShowSwitch } from './ShowSwitch.tsx';

type Store = Schemas['Store'];
type Listing = Schemas['StoreListing'];
type Check = Listing['checks'][number];

/** The control that mends a rule, or the way to it, for those who may use it. */
function Remedy({ rule, store, brand }: { rule: Check['rule']; store: Store; brand: string }): ReactNode {
  const t = useT('stores');
  const can = useCan();
  const { isStaff } = useSession();
  const { run, running } = useAction(t);
  const way = (to: string, label: string): ReactNode => (
    <Button component={Link} to={to} variant="default" size="xs">
      {t(label)}
    </Button>
  );
  const restore = (): unknown =>
    run(() => api.post('/v1/stores/restore', { query: { brand }, body: { ids: [store.id] } }));

  switch (rule) {
    case 'HAS_COORDINATES':
      return can('stores.write') && way(`/store/${store.id}`, 'remedy.pin');
    case 'VISIBLE':
      return <ShowSwitch store={store} labelled />;
    case 'NOT_HIDDEN_BY_BRAND':
    case 'IN_STORE_LIST':
      return (
        can('stores.manage') && (
          <Button variant="default" size="xs" loading={running} onClick={restore}>
            {t('restore')}
          </Button>
        )
      );
    case 'APPROVED':
      return can('stores.manage') && way('/approvals', 'remedy.approvals');
    case 'BRAND_RELATION':
    case 'CONTRACT':
    case 'CERTIFICATION':
      return way(isStaff ? `/partner/${store.partner.id}` : '/company', 'remedy.company');
    default:
      return null;
  }
}

function Rule({ check, store, brand }: { check: Check; store: Store; brand: string }): ReactNode {
  const t = useT('stores');
  const { locale } = useFormat();
  const { rule, passed, until } = check;
  const Mark = passed ? IconCheck : IconX;
  // `until` is the midnight that ends the last day at the store.
  const lastDay =
    until &&
    new Date(Date.parse(until) - 1).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: store.timeZone });
  return (
    <Group component="li" align="start" gap="sm" wrap="nowrap">
      <ThemeIcon
        role="img"
        aria-label={t(passed ? 'met' : 'unmet')}
        size={22}
        radius="xl"
        variant={passed ? 'light' : 'filled'}
        color={passed ? 'green' : 'red'}
      >
        <Mark size={14} stroke={2.5} aria-hidden />
      </ThemeIcon>
      <Stack gap={4} align="start">
        <Text fw={passed ? undefined : 600}>
          {t(passed ? `rule.${rule}` : `failed.${rule}`)}
          {lastDay && (
            <Text span c="dimmed" fw={400}>
              {' · '}
              {t('lastDay', { date: lastDay })}
            </Text>
          )}
        </Text>
        {!passed && <Text c="dimmed">{t(`mend.${rule}`)}</Text>}
        {!passed && <Remedy rule={rule} store={store} brand={brand} />}
      </Stack>
    </Group>
  );
}

/** "Why am I not on the map?": each brand's listing rules, the failed ones first. */
export function ListingChecks({ store }: { store: Store }): ReactNode {
  const t = useT('stores');
  const query = useGet('/v1/stores/{id}/listings', { path: { id: store.id } });
  return (
    <Loaded query={query}>
      {({ list }) =>
        list.map(({ brand, listed, checks, accountManager }) => (
          <Section
            key={brand.slug}
            title={brand.name}
            description={t(listed ? 'listing.passed' : 'listing.failed')}
            actions={
              <StatusBadge tone={listed ? 'success' : 'warning'}>{t(listed ? 'listed' : 'notListed')}</StatusBadge>
            }
          >
            <Stack component="ul" gap="sm" m={0} p={0}>
              {[...checks]
                .sort((a, b) => Number(a.passed) - Number(b.passed))
                .map((check) => (
                  <Rule key={check.rule} check={check} store={store} brand={brand.slug} />
                ))}
            </Stack>
            {accountManager && (
              <Text c="dimmed">
                {t('listing.contact', { name: accountManager.name })}{' '}
                <Anchor href={`mailto:${accountManager.email}`}>{accountManager.email}</Anchor>
              </Text>
            )}
          </Section>
        ))
      }
    </Loaded>
  );
}
