import './sales.css';
import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { StartButton } from './StartButton.tsx';
import type { Offer } from './sale.ts';

function Tile({ offer, partnerID }: { offer: Offer; partnerID?: number }): ReactNode {
  const t = useT('sales');
  const tCampaigns = useT('campaigns');
  const format = useFormat();
  const { reward, currency, products } = offer;
  const most = format.money({ amountMinor: Math.max(0, ...products.map((own) => own.amountMinor)), currency });
  const lastDay = offer.registerUntil ?? offer.endsOn;
  return (
    <li>
      <Badge>{reward === 'CASHBACK' ? t('cashbackUpTo', { amount: most }) : tCampaigns(`reward.${reward}`)}</Badge>
      <Text fw={600} size="md">
        {offer.name}
      </Text>
      <Text c="dimmed" flex={1}>
        {offer.description}
      </Text>
      <Group justify="space-between" gap="xs" w="100%">
        <Text c="dimmed" fz={13}>
          {lastDay && t('until', { date: format.date(lastDay) })}
        </Text>
        <StartButton variant="default" campaign={offer} partnerID={partnerID} />
      </Group>
    </li>
  );
}

export const Offers = ({ offers, partnerID }: { offers: Offer[]; partnerID?: number }): ReactNode => (
  <ul className="offers">
    {offers.map((offer) => (
      <Tile key={offer.id} offer={offer} partnerID={partnerID} />
    ))}
  </ul>
);
