import { List } from '@mantine/core';
import type { ReactNode } from 'react';
import { present } from '../../components/ActionMenu.tsx';
import { useT } from '../../lib/texts.ts';
import { type Programme, useCoinFormat } from './coins.ts';

/** A programme's data as sentences, so that they can never disagree with it. */
export function Rules({ programme, brief }: { programme: Programme; brief?: boolean }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const { rates, levels, coinValue, reward, expiryDay, minimumLevel, minimumKw } = programme;

  const earning = rates.map(({ family, models, coinsPerKw, startsOn, endsOn }) => {
    const last = [endsOn, programme.endsOn].filter(Boolean).sort()[0];
    return t(last ? 'rule.rateUntil' : 'rule.rate', {
      products: models.length > 0 ? `${family} (${models.join(', ')})` : family,
      coins: format.coins(coinsPerKw, programme),
      from: format.date([startsOn, programme.startsOn].sort()[1]),
      until: format.date(last),
    });
  });
  const spending = [
    coinValue && t(`rule.${reward}`, { value: format.money(coinValue), months: programme.voucherMonths }),
    minimumLevel && t('obstacle.LEVEL_TOO_LOW', { level: format.level(programme, minimumLevel) }),
    minimumKw > 0 && t('rule.volume', { kw: format.kw(minimumKw) }),
    expiryDay ? t('rule.expiry', { day: format.dayOfYear(expiryDay) }) : t('rule.noExpiry'),
  ];
  const details = [
    levels.length > 0 &&
      t('rule.levels', {
        day: format.dayOfYear(programme.levelLockDay),
        levels: format.list(
          levels.map((level) => `${format.level(programme, level.code)} ${format.kw(level.minimumKw)}`),
        ),
      }),
    ...levels.map(
      ({ code, supportFund }) =>
        supportFund && t('rule.fund', { level: format.level(programme, code), value: format.money(supportFund) }),
    ),
    t('rule.reversal'),
  ];

  return (
    <List spacing={6} size="sm" maw="46rem">
      {present([...earning, ...spending, ...(brief ? [] : details)]).map((sentence) => (
        <List.Item key={sentence}>{sentence}</List.Item>
      ))}
    </List>
  );
}
