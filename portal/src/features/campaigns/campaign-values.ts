import type { UseFormReturnType } from '@mantine/form';
import { orNull } from '../../components/form/use-api-form.ts';
import { inUnits, toMoney } from '../../lib/money.ts';
import type { Typed } from '../budgets/money.ts';
import type { Campaign } from './CampaignStatus.tsx';

export interface ProductValues {
  id: number;
  name: string;
  kit: boolean;
  amount: Typed;
  gift: string;
}

export function valuesOf(campaign?: Campaign) {
  const currency = campaign?.currency ?? 'EUR';
  const typed = (amountMinor?: number | null): Typed => (amountMinor == null ? '' : inUnits({ amountMinor, currency }));
  return {
    name: campaign?.name ?? '',
    description: campaign?.description ?? '',
    startsOn: campaign?.startsOn ?? '',
    endsOn: campaign?.endsOn ?? null,
    registerUntil: campaign?.registerUntil ?? null,
    reward: campaign?.reward ?? ('NONE' as const),
    beneficiary: campaign?.beneficiary ?? 'CONSUMER',
    currency,
    budget: typed(campaign?.budgetMinor),
    warrantyMonths: (campaign?.warrantyMonths ?? '') as Typed,
    products: (campaign?.products ?? []).map(
      ({ id, name, kit, amountMinor, gift }): ProductValues => ({
        id,
        name,
        kit,
        amount: typed(amountMinor || null),
        gift: gift ?? '',
      }),
    ),
    countries: campaign?.countries ?? [],
    tiers: campaign?.tiers ?? [],
    channelIDs: campaign?.channelIDs.map(String) ?? [],
    partnerIDs: campaign?.partners.map(({ id }) => id) ?? [],
    visibleForTraders: campaign?.visibleForTraders ?? true,
    visibleForConsumers: campaign?.visibleForConsumers ?? false,
    active: campaign?.active ?? true,
    registrable: campaign?.registrable ?? true,
    salePoint: campaign?.salePoint ?? 'BOTH',
    productNumbers: campaign?.productNumbers ?? ['SERIAL' as const],
    requiredDocuments: campaign?.requiredDocuments ?? ['INVOICE' as const],
    questions: campaign?.questions ?? [],
    terms: campaign?.terms ?? '',
  };
}

export type CampaignValues = ReturnType<typeof valuesOf>;
export type SectionProps = { form: UseFormReturnType<CampaignValues> };

export const mayGoToTrader = ({ reward }: CampaignValues): boolean => ['CASHBACK', 'GIFT', 'COUPON'].includes(reward);
export const isForTrader = (values: CampaignValues): boolean =>
  mayGoToTrader(values) && values.beneficiary === 'TRADER';

/** Fields that the chosen reward hides are sent empty, so that none can be at fault unseen. */
export function bodyOf(values: CampaignValues) {
  const { budget, reward, products, currency, ...same } = values;
  const minor = (amount: Typed): number => (mayGoToTrader(values) ? toMoney(amount, currency).amountMinor : 0);
  return {
    ...same,
    currency,
    reward: reward === 'NONE' ? null : reward,
    beneficiary: isForTrader(values) ? ('TRADER' as const) : ('CONSUMER' as const),
    visibleForConsumers: values.visibleForConsumers && !isForTrader(values),
    registerUntil: reward === 'NONE' ? null : values.registerUntil,
    description: orNull(values.description),
    terms: orNull(values.terms),
    budgetMinor: budget === '' || !mayGoToTrader(values) ? null : minor(budget),
    warrantyMonths: reward === 'EXTENDED_WARRANTY' ? Number(values.warrantyMonths) : null,
    channelIDs: values.channelIDs.map(Number),
    products: products.map(({ id, kit, amount, gift }) => ({
      id,
      kit,
      amountMinor: minor(amount),
      gift: reward === 'GIFT' ? orNull(gift) : null,
    })),
  };
}

export const fieldOf = (field: string): string => field.replace(/Minor$/, '').replace(/^(products)\.\d+\.id$/, '$1');
