import { List, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { present } from '../../components/ActionMenu.tsx';
import { Columns } from '../../components/page/Columns.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Contest, Written } from './contest.tsx';

function Winners({ contest: { kind, winners } }: { contest: Contest }): ReactNode {
  const t = useT('contests');
  const facts = [...new Set(winners.map(({ category }) => category))].map((category) => ({
    label: kind === 'AWARD' ? t(`type.${category}`) : category,
    value: winners
      .filter((winner) => winner.category === category)
      .map(({ position, installer, entry }) => (
        <div key={position}>{`${position}. ${installer.name}${entry ? `: ${entry.name}` : ''}`}</div>
      )),
  }));
  return (
    <Section title={t('winners')}>
      <Facts facts={facts} />
    </Section>
  );
}

export function Info({ contest }: { contest: Contest }): ReactNode {
  const { kind, products, installedFrom, installedTo, timeZone, prizes, regions } = contest;
  const t = useT('contests');
  const format = useFormat();
  const rules = present<string>([
    t(`rule.${kind}`),
    products.length > 0 && t('rule.products', { products: format.list(products.map(({ name }) => name)) }),
    installedFrom && t('rule.installedFrom', { date: format.date(installedFrom) }),
    installedTo && t('rule.installedTo', { date: format.date(installedTo) }),
    t('rule.deadline', { date: format.date(contest.endsOn), timeZone }),
    t(`ties.${kind}`),
  ]);
  const prizeRows = prizes.map(({ name, value }, index) => [
    `${index + 1}.`,
    name,
    value && <span style={{ whiteSpace: 'nowrap' }}>{format.money(value)}</span>,
  ]);

  const aside = (
    <>
      {prizes.length > 0 && (
        <Section title={t('prizes')} description={t(`prizes.${kind}`)}>
          <Table data={{ body: prizeRows }} horizontalSpacing={4} />
        </Section>
      )}
      {regions.length > 0 && (
        <Section title={t('regions')}>
          {contest.published && <img src={`/contests/${contest.slug}/regions.svg`} alt={t('regions.map')} />}
          {regions.map(({ name, countries }) => (
            <div key={name}>
              <Text fw={600}>{name}</Text>
              <Text c="dimmed">
                {countries.map(format.country).sort(new Intl.Collator(format.locale).compare).join(', ')}
              </Text>
            </div>
          ))}
        </Section>
      )}
    </>
  );
  return (
    <Columns aside={aside}>
      {contest.winners.length > 0 && <Winners contest={contest} />}
      <Section>
        {contest.image && <img className="contest-picture" src={contest.image} alt="" />}
        <Written>{contest.description}</Written>
      </Section>
      <Section title={t('rules')}>
        <List fz="sm" spacing={6}>
          {rules.map((rule) => (
            <List.Item key={rule}>{rule}</List.Item>
          ))}
        </List>
      </Section>
      <Section title={t('terms')}>
        <Written>{contest.terms}</Written>
      </Section>
    </Columns>
  );
}
