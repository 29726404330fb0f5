import { z } from 'zod';
import { brandSettings } from '../../core/brand-settings.ts';
import { loadTexts, offeredLanguages } from '../../core/brand-texts.ts';
import { getBrand } from '../../core/brands.ts';
import { COUNTRIES } from '../../core/countries.ts';
import { loadSettings } from '../../core/settings.ts';
import { type Api, cachedFor, publicOperation } from '../../http/api.ts';
import { brandQuery, languageQuery, listOf, wholeList } from '../../http/fields.ts';
import { SALUTATIONS } from '../../http/person-fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { bundlesOf } from '../translations/bundles.ts';

const option = z.object({ id: z.string(), name: z.string() }).meta({ id: 'Option' });
type Option = z.infer<typeof option>;

const optionQuery = brandQuery.extend(languageQuery.shape);
type OptionSource = (query: z.infer<typeof optionQuery>) => Option[] | Promise<Option[]>;

function namedByIntl(ids: readonly string[], type: 'region' | 'language', language: string): Option[] {
  const names = new Intl.DisplayNames([language, 'en'], { type });
  const { compare } = new Intl.Collator(language);
  return ids.map((id) => ({ id, name: names.of(id) ?? id })).sort((a, b) => compare(a.name, b.name));
}

/** The lists behind drop-downs. */
export function optionRoutes(api: Api, { db }: Platform): void {
  function route(path: string, operationId: string, summary: string, example: Option, source: OptionSource): void {
    const operation = publicOperation('Utilities', operationId, summary, { response: wholeList([example]) });
    api.get(
      `/v1/utils/${path}`,
      { config: cachedFor(60), schema: { ...operation, querystring: optionQuery, response: { 200: listOf(option) } } },
      async ({ query }) => wholeList(await source(query)),
    );
  }

  const countries: OptionSource = async ({ brand, language }) => {
    const setting = await loadSettings(db, (await getBrand(db, brand)).id);
    const allowed = COUNTRIES.filter((id) => !setting(brandSettings.restrictedCountries).includes(id));
    return namedByIntl(allowed, 'region', language);
  };
  const languages: OptionSource = async ({ brand, language }) => {
    const offered = await offeredLanguages(db, (await getBrand(db, brand)).id, bundlesOf('PORTAL', 'DOCUMENTS'));
    return namedByIntl(offered, 'language', language);
  };
  const namedByTexts =
    (prefix: string, ids: readonly string[]): OptionSource =>
    async ({ brand, language }) => {
      const { text } = await loadTexts(db, (await getBrand(db, brand)).id, 'utils', language);
      return ids.map((id) => ({ id, name: text(`${prefix}.${id}`) }));
    };
  const salutations = namedByTexts('salutation', SALUTATIONS);
  const titles = namedByTexts('title', ['EMPTY', 'DR', 'PROF', 'PROF_DR']);
  const salesTypes = namedByTexts('salesType', ['OFFLINE', 'ONLINE', 'BOTH']);

  route(
    'countries',
    'listCountries',
    'List the countries that are not restricted',
    { id: 'DE', name: 'Germany' },
    countries,
  );
  route(
    'languages',
    'listLanguages',
    'List the languages of the portal and its mail',
    { id: 'de', name: 'German' },
    languages,
  );
  route('salutations', 'listSalutations', 'List salutations', { id: 'MS', name: 'Ms' }, salutations);
  route('titles', 'listTitles', 'List academic titles', { id: 'DR', name: 'Dr' }, titles);
  route('salestypes', 'listSalesTypes', 'List the ways of selling', { id: 'ONLINE', name: 'Online' }, salesTypes);
}
