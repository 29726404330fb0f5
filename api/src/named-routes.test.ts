// Programs written for the earlier clients call these by name. access.test.ts calls each; here their names are held.
import { expect, test } from 'vitest';
import { contract } from './testing/contract.ts';

const DEVICES = 'salesOrgBrandID orgunitID language campaignID';

/** Each with the query parameters and, after a bar, the body fields that it has to keep. */
const PUBLIC = {
  'GET /health-check': '',
  'GET /v1/utils/countries': 'language',
  'GET /v1/utils/languages': 'language',
  'GET /v1/utils/salestypes': 'language',
  'GET /v1/utils/salutations': 'language',
  'GET /v1/utils/titles': 'language',
  'GET /v1/utils/validate-abn/{abn}': 'excludeOrgunitID',
  'GET /v1/utils/generate-qrcode': 'url',
  'POST /v1/address/calculate-coordinates': '| country zipcode city state street nr',
  'GET /v1/consumer/product/{id}/rating': '',
  'POST /v2/consumer/product': '| offset limit country enabledPortals',
  'GET /v1/consumer/product/classofgoods': 'language salesOrgBrandID brand',
  'GET /v1/consumer/trader': 'language lat lng radius country sortOrder offset limit q',
  'GET /v1/resource/bundle/{bundleName}': 'language brand',
  'POST /v1/trader/open/orgunit/store-locator': '',
  'POST /v1/trader/open/orgunit/store-locator/contact': '',
  'POST /v1/password/password-by-operation-token': '',
  'POST /v1/auth/login': '| username password stayLoggedIn',
  'POST /v1/solar/ranked-campaign-scores-by-installer': '',
};

const SIGNED_IN = {
  'POST /v1/trader/demo-device/register-device': 'language',
  'GET /v1/trader/demo-device/campaign/{id}/overview': '',
  'DELETE /v1/trader/demo-device/show-room': '| ids',
  'POST /v1/trader/demo-device/campaign/{id}/show-room/ready': '| ids',
  'POST /v1/trader/demo-device/campaign/{id}/show-room/not-ready': '| ids',
  'GET /v1/trader/demo-device/devices': DEVICES,
  'POST /v1/admin/demo-device/register-device': 'language',
  'GET /v1/admin/demo-device/devices': DEVICES,
  'DELETE /v1/admin/demo-device/show-room': '| ids',
  'POST /v1/admin/demo-device/show-room/ready': '| ids',
  'POST /v1/admin/demo-device/show-room/not-ready': '| ids',
  'GET /v1/trader/profile/personal-details': '',
  'POST /v1/trader/profile/personal-details': '',
  'POST /v1/trader/profile/password': '',
  'POST /v1/manu/agreement/search': 'language',
  'POST /v1/manu/agreement/orgunit-agreement': 'language',
  'GET /v1/manu/flow-of-goods': 'language',
  'GET /v1/manu/flow-of-goods/products': 'language',
  'GET /v1/manu/online-reporting': 'language',
  'POST /v1/manu/product/search': '',
  'POST /v1/manu/product/products-campaigns': '| productIDs',
  'GET /v1/manu/product/classofgoods-hierarchy': '',
  'GET /v1/{product}/marketing-tools/eidex/shop-token': 'language',
  'GET /v1/{product}/marketing-tools/sigel/shop-token': 'language',
  'POST /v1/{product}/rec-coin-management/transaction': '',
  'GET /v1/{product}/rec-coin-management/project/{projectID}/status': 'language',
  'GET /v1/admin/properties': 'language noLanguage key bundleName limit offset',
  'POST /v1/admin/properties': '| bundleName language resource resourcekey',
  'POST /v1/admin/properties/translation': '| baseResource languageToFind',
  'POST /v1/solar/deliveries/tree': 'fetchChildren | serialNumber shippingERP palletNr orderERP salesOrgBrandID',
  'POST /v1/solar/projects/create-and-register':
    '| externalID systemSize distributorID consumer installationSite panels',
  'PATCH /v1/solar/projects/{id}':
    '| name installationPlace installationType systemSize description installationDate invoiceDate',
  'GET /v1/solar/projects': 'projectid registrationid statusList type ownerID salesOrgBrand proposal campaignCode',
  'GET /v1/solar/projects/{id}/certificate': '',
  'POST /v1/solar/projects/sync-status': '| ids',
  'POST /v1/solar/projects/revalidate': '| ids',
  'POST /v1/solar/projects/reverse': '| ids',
  'GET /v1/coins': '',
};

const wordsOf = (text = '') => text.split(' ').filter(Boolean);
const resolved = (schema) => (schema?.$ref ? contract.components.schemas[schema.$ref.split('/').at(-1)] : schema);

test.each(Object.entries({ ...PUBLIC, ...SIGNED_IN }))('%s keeps its names', (route, names) => {
  const [method, path] = route.split(' ');
  const [query, body] = names.split('|').map((part) => wordsOf(part));
  const { security, parameters = [], requestBody } = contract.paths[path][method.toLowerCase()];
  const fields = resolved(requestBody?.content['application/json'].schema)?.properties ?? {};

  expect(security.length === 0).toBe(route in PUBLIC);
  expect(parameters.map(({ name }) => name)).toEqual(expect.arrayContaining(query));
  expect(Object.keys(fields)).toEqual(expect.arrayContaining(body ?? []));
});
