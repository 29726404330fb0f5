import { Group, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Campaign } from './CampaignStatus.tsx';

export const hasCoupons = ({ reward, productNumbers }: Campaign): boolean =>
  reward === 'COUPON' || (reward !== null && productNumbers.includes('COUPON'));

export function CampaignUsage({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useT('campaigns');
  const format = useFormat();
  const { usage, reward, budgetMinor, currency } = campaign;
  if (!usage || !reward) return null;
  const money = (amountMinor: number): string => format.money({ amountMinor, currency });
  return (
    <Section>
      <Group gap="xl">
        <Stat label={t('usage.sales')} value={format.number(usage.sales)} />
        {(usage.usedMinor > 0 || budgetMinor !== null) && (
          <Stat label={t('usage.used')} value={money(usage.usedMinor)} />
        )}
        {budgetMinor !== null && <Stat label={t('usage.left')} value={money(budgetMinor - usage.usedMinor)} />}
        {hasCoupons(campaign) && <Stat label={t('usage.freeCoupons')} value={format.number(usage.freeCoupons)} />}
      </Group>
      {budgetMinor ? <Progress aria-label={t('usage.used')} value={(100 * usage.usedMinor) / budgetMinor} /> : null}
    </Section>
  );
}
