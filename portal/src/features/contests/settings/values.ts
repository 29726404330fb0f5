import type { ApiForm } from '../../../components/form/use-api-form.ts';
import type { Question } from '../../../components/questions/questions.ts';
import { inUnits, toMoney } from '../../../lib/money.ts';
import type { Contest } from '../contest.tsx';

export const newPrize = () => ({ name: '', value: '' as number | string });
export const newRegion = () => ({ name: '', countries: [] as string[] });

export const valuesOf = (contest?: Contest) => ({
  kind: contest?.kind ?? 'AWARD',
  name: contest?.name ?? '',
  slug: contest?.slug ?? '',
  description: contest?.description ?? '',
  terms: contest?.terms ?? '',
  image: contest?.image ?? null,
  timeZone: contest?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
  startsOn: contest?.startsOn ?? '',
  endsOn: contest?.endsOn ?? '',
  installedFrom: contest?.installedFrom ?? null,
  installedTo: contest?.installedTo ?? null,
  productIDs: contest?.productIDs ?? [],
  currency: contest?.prizes.find(({ value }) => value)?.value?.currency ?? 'EUR',
  prizes: contest?.prizes.map(({ name, value }) => ({ name, value: value ? inUnits(value) : '' })) ?? [newPrize()],
  regions: contest?.regions ?? [newRegion()],
  questions: (contest?.questions ?? []) as Question[],
  rankingSize: contest?.rankingSize ?? 10,
});

export type Values = ReturnType<typeof valuesOf>;
export type SettingsForm = ApiForm<Values>;

export const bodyOf = ({ currency, prizes, regions, questions, rankingSize, ...plain }: Values) => ({
  ...plain,
  prizes: prizes.map(({ name, value }) => ({ name, value: value ? toMoney(value, currency) : null })),
  ...(plain.kind === 'SWEEPSTAKE' && { regions, questions, rankingSize: Number(rankingSize) }),
});
