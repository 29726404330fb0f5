import { ADMIN_STAFF, MARKETING, type Rules } from './table.ts';

const edit = { may: [ADMIN_STAFF, MARKETING], otherBrand: 404 };
const brand = { brand: 'default' };
const place = { bundleName: 'widget', resourcekey: 'footer.imprint', language: 'sv' };
const read = { ...edit, call: () => ({ query: { ...brand, bundleName: 'widget' } }) };

export const rules: Rules = {
  findProperties: read,
  listTranslations: read,
  getTranslationOverview: { ...edit, call: () => ({ query: brand }) },
  saveProperty: { ...edit, call: () => ({ query: brand, body: { ...place, resource: 'Om oss' } }) },
  restoreProperty: { ...edit, call: () => ({ query: { ...brand, ...place } }) },
  importTranslations: {
    ...edit,
    call: () => ({ query: brand, body: Buffer.from('id,language,resource\nwidget:footer.terms,sv,Villkor') }),
  },
  translateProperty: {
    ...edit,
    otherBrand: 'allowed',
    refusal: 'not_configured',
    call: () => ({ body: { baseResource: 'Search', languageToFind: 'sv' } }),
  },
  fillTranslations: { ...edit, refusal: 'not_configured', call: () => ({ query: brand, body: { language: 'sv' } }) },
};
