import { Badge, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { AnswerFields } from '../../components/questions/AnswerFields.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Campaign } from './CampaignStatus.tsx';

/** The campaign as those who take part see it. Staff can try its questions. */
export function CampaignPreview({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useT('campaigns');
  const format = useFormat();
  const [answers, setAnswers] = useState({});
  const { reward, currency, countries, questions, terms, warrantyMonths, usage } = campaign;
  const named = (field: 'productNumbers' | 'requiredDocuments'): string =>
    format.list(campaign[field].map((code) => t(`${field}.${code}`)));
  const lastDay = campaign.registerUntil ?? campaign.endsOn;
  return (
    <Stack gap="lg" maw={820}>
      <Section title={t(`reward.${reward}`)} description={campaign.description}>
        {campaign.products.map(({ id, name, kit, amountMinor, gift }) => (
          <Group key={id} justify="space-between" gap="xs">
            <Group gap="xs">
              {name}
              {kit && <Badge variant="default">{t('kit')}</Badge>}
            </Group>
            <Text fw={600}>{reward === 'CASHBACK' ? format.money({ amountMinor, currency }) : gift}</Text>
          </Group>
        ))}
      </Section>
      <Section title={t('section.registration')}>
        <Facts
          facts={[
            { label: t('beneficiary'), value: t(`beneficiary.${campaign.beneficiary}`) },
            reward === 'EXTENDED_WARRANTY' && { label: t('warrantyMonths'), value: warrantyMonths },
            { label: t('registerUntil'), value: lastDay ? format.date(lastDay) : t('noEnd') },
            {
              label: t('countries'),
              value: countries.length > 0 ? format.list(countries.map(format.country)) : t('allCountries'),
            },
            { label: t('salePoint'), value: t(`salePoint.${campaign.salePoint}`) },
            { label: t('productNumbers'), value: named('productNumbers') },
            { label: t('requiredDocuments'), value: named('requiredDocuments') },
          ]}
        />
      </Section>
      {usage && questions.length > 0 && (
        <Section title={t('questions')}>
          <AnswerFields questions={questions} value={answers} onChange={setAnswers} />
        </Section>
      )}
      {terms && (
        <Section title={t('terms')}>
          <Text style={{ whiteSpace: 'pre-wrap' }}>{terms}</Text>
        </Section>
      )}
    </Stack>
  );
}
