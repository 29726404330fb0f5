import { api } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import type { Body, Schemas } from '../../api/types.ts';
import { useSite } from '../../app/site.ts';
import type { Format } from '../../lib/format.ts';
import type { Translate } from '../../lib/texts.ts';

export type Sale = Schemas['Sale'];
export type SaleSummary = Schemas['SaleSummary'];
export type Offer = Schemas['CampaignOffer'];
export type Status = Schemas['SaleStatus'];
export type Step = Sale['steps'][number];
export type SalePatch = Body<'patch', '/v1/sales/{id}'>;

/** Saves a part of a sale, and shows the answer at once, since the next step starts from it. */
export async function changeSale(id: number, body: SalePatch): Promise<Sale> {
  const sale = await api.patch('/v1/sales/{id}', { path: { id }, body });
  queryClient.setQueryData(['/v1/sales/{id}', { path: { id } }], sale);
  return sale;
}

/** `t` has the texts of campaigns. */
export function rewardOf(
  { reward, rewardMinor, currency, products }: SaleSummary,
  t: Translate,
  format: Format,
): string {
  const gifts = [...new Set(products.flatMap(({ gift }) => gift ?? []))];
  if (reward === 'GIFT' && gifts.length > 0) return format.list(gifts);
  return reward === 'CASHBACK' ? format.money({ amountMinor: rewardMinor, currency }) : t(`reward.${reward}`);
}

/** For a new address: the country of the browser's time zone or language, if the campaign runs there. */
export function useLikelyCountry({ countries }: Offer): string | undefined {
  const { region } = new Intl.Locale(navigator.language).maximize();
  const guesses = [useSite().defaultCountry, region].flatMap((guess) => guess ?? []);
  return guesses.find((guess) => countries.length === 0 || countries.includes(guess)) ?? countries[0];
}
