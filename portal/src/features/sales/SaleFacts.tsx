import { Anchor, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { AnswerList } from '../../components/questions/AnswerList.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Lines } from '../projects/parts/Lines.tsx';
import { type Offer, rewardOf, type Sale } from './sale.ts';

export function ConsumerLines({ consumer }: { consumer: NonNullable<Sale['consumer']> }): ReactNode {
  const format = useFormat();
  const { address, email, phone } = consumer.person;
  return <Lines lines={[consumer.name, address?.city && format.address(address), email, phone]} />;
}

function Shipment({ carrier, trackingNumber, trackingUrl }: NonNullable<Sale['shipment']>): ReactNode {
  const text = [carrier, trackingNumber].filter(Boolean).join(' ');
  if (!trackingUrl) return text;
  return (
    <Anchor href={trackingUrl} target="_blank" rel="noreferrer">
      {text}
    </Anchor>
  );
}

/** All that was entered: for the wizard's summary, and for the page of a submitted sale. */
export function SaleFacts({ sale, offer }: { sale: Sale; offer: Offer }): ReactNode {
  const t = useT('sales');
  const tCampaigns = useT('campaigns');
  const format = useFormat();
  const { consumer, bankAccount, shippingAddress: to, shipment, distanceKm } = sale;
  const lines = sale.products.map(({ name, quantity, serialnumber, imei, ean, coupon }) => [
    `${format.number(quantity)} × ${name}`,
    ...Object.entries({ SERIAL: serialnumber, IMEI: imei, EAN: ean, COUPON: coupon }).map(
      ([kind, number]) => number && `${tCampaigns(`productNumbers.${kind}`)}: ${number}`,
    ),
  ]);
  return (
    <>
      <Section title={t('step.PURCHASE')}>
        <Group gap="md xl" align="start">
          {lines.map((line, index) => (
            <Lines key={index} lines={line} />
          ))}
        </Group>
        <Facts
          facts={[
            { label: t('purchaseDate'), value: format.date(sale.purchaseDate) },
            { label: t('invoiceNumber'), value: sale.invoiceNumber },
            !!sale.orderNumber && { label: t('orderNumber'), value: sale.orderNumber },
            { label: t('store'), value: sale.storeName },
            { label: tCampaigns('salePoint'), value: sale.salePoint && tCampaigns(`salePoint.${sale.salePoint}`) },
            sale.seller && { label: t('seller'), value: sale.seller.name },
          ]}
        />
      </Section>
      <Section title={tCampaigns('reward')}>
        <Facts
          facts={[
            { label: tCampaigns(`reward.${sale.reward}`), value: rewardOf(sale, tCampaigns, format) },
            {
              label: tCampaigns('beneficiary'),
              value:
                sale.beneficiary === 'CONSUMER' && consumer ? (
                  <ConsumerLines consumer={consumer} />
                ) : (
                  sale.partner?.name
                ),
            },
            bankAccount && {
              label: t('step.BANK_ACCOUNT'),
              value: <Lines lines={[bankAccount.owner, bankAccount.maskedIban]} />,
            },
            to && {
              label: t('step.SHIPPING'),
              value: <Lines lines={[to.name1, to.name2, format.address(to.address)]} />,
            },
            shipment && { label: t('shipment'), value: <Shipment {...shipment} /> },
            !!sale.couponCode && { label: tCampaigns('productNumbers.COUPON'), value: sale.couponCode },
            !!sale.warrantyUntil && { label: t('warrantyUntil'), value: format.date(sale.warrantyUntil) },
          ]}
        />
        {sale.stationarySaleConfirmed && distanceKm !== null && (
          <Text c="dimmed">{`${t('distance.far', { km: format.number(distanceKm) })} ${t('distance.confirm')}`}</Text>
        )}
      </Section>
      {offer.questions.length > 0 && (
        <Section title={t('step.QUESTIONS')}>
          <AnswerList questions={offer.questions} answers={sale.answers} />
        </Section>
      )}
    </>
  );
}
