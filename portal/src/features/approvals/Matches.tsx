import { Anchor, Button, Divider, Group, Stack, Text, Title } from '@mantine/core';
import { IconArrowMerge } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Comparison } from './Comparison.tsx';
import { type Orgunit, pageOf } from './orgunits.ts';

interface Props {
  newcomer: Orgunit;
  /** Without a target, the user looks one up. */
  onMerge(target?: Orgunit): void;
}

function Match({ newcomer, match, onMerge }: Props & { match: Schemas['ApprovalMatch'] }): ReactNode {
  const t = useT('approvals');
  const format = useFormat();
  const { partner, distance, leadCount } = match;
  const kilometres = format.number(distance, { style: 'unit', unit: 'kilometer', maximumFractionDigits: 1 });
  return (
    <Stack gap="xs">
      <Divider />
      <Group justify="space-between" gap="xs">
        <Title order={3}>
          <Anchor inherit renderRoot={(props) => <Link {...props} to={pageOf(match)} />}>
            {match.displayname}
          </Anchor>
        </Title>
        <Button
          variant="default"
          size="xs"
          leftSection={<IconArrowMerge size={14} aria-hidden />}
          disabled={!partner.active}
          onClick={() => onMerge(match)}
        >
          {t('merge.this')}
        </Button>
      </Group>
      <Group gap={6}>
        {match.reasons.map((reason) => (
          <StatusBadge key={reason} tone="info">
            {t(`reason.${reason}`)}
          </StatusBadge>
        ))}
        {!partner.active && <StatusBadge tone="danger">{t('match.inactive')}</StatusBadge>}
      </Group>
      <Comparison newcomer={newcomer} match={match} />
      <Text c="dimmed" fz={13}>
        {t('match.counts', { stores: partner.storeCount, users: partner.userCount, leads: leadCount })}
        {distance !== null && ` · ${t('match.distance', { distance: kilometres })}`}
      </Text>
    </Stack>
  );
}

export function Matches({ newcomer, onMerge }: Props): ReactNode {
  const t = useT('approvals');
  const matches = useGet('/v1/approvals/{orgunitID}/matches', { path: { orgunitID: newcomer.orgunitID } });
  return (
    <Section
      title={t('matches')}
      description={matches.data && t(matches.data.total > 0 ? 'matches.some' : 'matches.none')}
      actions={
        <Button variant="default" size="xs" onClick={() => onMerge()}>
          {t('merge.other')}
        </Button>
      }
    >
      <Loaded query={matches}>
        {({ list }) => list.map((match) => <Match key={match.orgunitID} {...{ newcomer, match, onMerge }} />)}
      </Loaded>
    </Section>
  );
}
