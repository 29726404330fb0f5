import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useT } from '../../lib/texts.ts';
import { type Enrolled, useCoinFormat } from './coins.ts';

/** Rounded down, so that a level never looks reached too early. */
const inTenths = (kw: number): number => Math.floor(kw * 10) / 10;

/** How far this year's volume is on the way to next year's level. */
export function LevelProgress({ account: { programme, volume } }: { account: Enrolled }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const next = programme.levels.find(({ minimumKw }) => volume.yearKw < minimumKw);
  const reached = programme.levels.findLast(({ minimumKw }) => volume.yearKw >= minimumKw);
  const goal = next ?? reached;
  if (!goal) return null;
  const year = volume.year + 1;
  const label = t('progress', { year: volume.year });
  return (
    <Stack gap={6}>
      <Group justify="space-between" gap="xs">
        <Text>{label}</Text>
        <Text fw={600}>
          {format.number(inTenths(volume.yearKw))} / {format.kw(goal.minimumKw)}
        </Text>
      </Group>
      <Progress
        size="lg"
        radius="xl"
        aria-label={label}
        value={Math.min(100, Math.floor((volume.yearKw / goal.minimumKw) * 100))}
      />
      <Text c="dimmed">
        {reached && `${t('progress.reached', { level: format.level(programme, reached.code), year })} `}
        {next &&
          t('progress.missing', {
            kw: format.kw(next.minimumKw - inTenths(volume.yearKw)),
            level: format.level(programme, next.code),
            year,
          })}
      </Text>
    </Stack>
  );
}

export function Level({ account }: { account: Enrolled }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const { programme, level, levelSetByHand, levelEndsOn, volume } = account;
  return (
    <Section title={t('level')}>
      <Group gap="xl" align="start">
        <Stat
          label={t(levelSetByHand ? 'level.byHandUntil' : 'level.until', { date: format.date(levelEndsOn) })}
          value={format.level(programme, level)}
        />
        <Stat label={t('totalVolume')} value={format.kw(inTenths(volume.totalKw))} />
      </Group>
      <LevelProgress account={account} />
    </Section>
  );
}
