import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

const PARTS = ['total', 'openVouchers', 'usedVouchers', 'availableBudget', 'reservedBudget'] as const;

/** What the brand owes besides coins. */
export function MoneyLiability(): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const enabled = useCan()('budgets.manage');
  const { data } = useGet('/v1/budgets/liability', { query: { brand: useBrand().slug } }, { enabled });
  return data?.list.map((sums) => (
    <Section key={sums.total.currency} title={t('liability', { currency: sums.total.currency })}>
      <Facts facts={PARTS.map((part) => ({ label: t(`liability.${part}`), value: format.money(sums[part]) }))} />
    </Section>
  ));
}
