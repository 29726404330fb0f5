import { type Fault, Problem } from '../../platform/problem.ts';
import type { CampaignOffer } from '../campaigns/schemas.ts';
import type { SaleDocument } from '../campaigns/tables.ts';
import { consumerName } from '../consumers/describe-consumer.ts';
import type { ShownAddress } from '../consumers/schemas.ts';
import { missingAnswers } from '../questions/questions.ts';
import type { SaleFacts } from './facts.ts';
import type { Item, ShippingAddress } from './tables.ts';

export const STEPS = [
  'PURCHASE',
  'PRODUCTS',
  'CONSUMER',
  'SHIPPING',
  'BANK_ACCOUNT',
  'QUESTIONS',
  'DOCUMENTS',
  'SUMMARY',
] as const;
type Step = (typeof STEPS)[number];

const PART_TABLE = {
  PURCHASE_DATE: ['PURCHASE', '/purchaseDate', 'The purchase date is needed'],
  INVOICE_NUMBER: ['PURCHASE', '/invoiceNumber', 'The invoice number is needed'],
  STORE: ['PURCHASE', '/storeID', 'The store is needed'],
  SALE_POINT: ['PURCHASE', '/salePoint', 'Say whether it was sold online or offline, as the campaign allows'],
  PRODUCTS: ['PRODUCTS', '/products', 'At least one product is needed'],
  PRODUCT_NUMBERS: ['PRODUCTS', '/products', 'Every product needs the numbers that the campaign asks for'],
  CONSUMER: ['CONSUMER', '/consumer', 'The consumer is needed'],
  CONSUMER_EMAIL: ['CONSUMER', '/consumer/person/email', "The consumer's e-mail address is needed"],
  CONSUMER_ADDRESS: ['CONSUMER', '/consumer/person/address', "An address in one of the campaign's countries is needed"],
  SHIPPING_ADDRESS: ['SHIPPING', '/shippingAddress', 'A gift needs an address with street, postcode and town'],
  BANK_ACCOUNT: ['BANK_ACCOUNT', '/bankAccount', "The consumer's bank account is needed"],
  ANSWERS: ['QUESTIONS', '/answers', 'A required question has no answer'],
  DOCUMENTS: ['DOCUMENTS', '/files', 'A required document is missing'],
  STATIONARY_SALE: [
    'SUMMARY',
    '/stationarySaleConfirmed',
    'The consumer lives far from the store: confirm the sale there',
  ],
  TERMS: ['SUMMARY', '/termsAccepted', "The campaign's terms must be accepted"],
} satisfies Record<string, [Step, pointer: string, detail: string]>;

export type Part = keyof typeof PART_TABLE;
export const PARTS = Object.keys(PART_TABLE) as [Part, ...Part[]];

export const stepOf = (part: Part): Step => PART_TABLE[part][0];

export function stepsOf({ reward, beneficiary, questions, requiredDocuments }: CampaignOffer): Step[] {
  const isNeeded: Record<Step, unknown> = {
    PURCHASE: true,
    PRODUCTS: true,
    CONSUMER: beneficiary === 'CONSUMER',
    SHIPPING: reward === 'GIFT',
    BANK_ACCOUNT: reward === 'CASHBACK' && beneficiary === 'CONSUMER',
    QUESTIONS: questions.length,
    DOCUMENTS: requiredDocuments.length,
    SUMMARY: true,
  };
  return STEPS.filter((step) => isNeeded[step]);
}

const isPostal = (address?: ShownAddress | null): address is ShownAddress =>
  Boolean(address?.street && address.zipcode && address.city);

export function shippingAddressOf({ sale, campaign, consumer }: SaleFacts): ShippingAddress | null {
  if (sale.shippingAddress || campaign.reward !== 'GIFT' || campaign.beneficiary === 'TRADER')
    return sale.shippingAddress;
  const address = consumer?.person.address;
  return consumer && isPostal(address) ? { name1: consumerName(consumer), name2: null, ...address } : null;
}

/** A campaign that asks for both of these takes either. */
const DECLARATIONS: SaleDocument[] = ['AFFIDAVIT', 'MINUTES_OF_THE_CONSULTATION'];

export function missingDocuments({ campaign: { requiredDocuments }, files }: SaleFacts): SaleDocument[] {
  const missing = requiredDocuments.filter((type) => !files.some((file) => file.type === type));
  const hasDeclared = DECLARATIONS.some((type) => requiredDocuments.includes(type) && !missing.includes(type));
  return missing.filter((type) => !(hasDeclared && DECLARATIONS.includes(type)));
}

export const isInCountries = ({ countries }: CampaignOffer, country: string): boolean =>
  countries.length === 0 || countries.includes(country);

export function missingParts(facts: SaleFacts): Part[] {
  const { sale, campaign, items, consumer } = facts;
  const address = consumer?.person.address;
  const hasNumbers = ({ serial, imei, ean, coupon }: Item): boolean =>
    campaign.productNumbers.every((asked) => ({ SERIAL: serial, IMEI: imei, EAN: ean, COUPON: coupon })[asked]);
  const isThere: Record<Part, unknown> = {
    PURCHASE_DATE: sale.purchaseDate,
    INVOICE_NUMBER: sale.invoiceNumber,
    STORE: sale.storeName,
    SALE_POINT: sale.salePoint && ['BOTH', sale.salePoint].includes(campaign.salePoint),
    PRODUCTS: items.length,
    PRODUCT_NUMBERS: items.every(hasNumbers),
    CONSUMER: consumer,
    CONSUMER_EMAIL: !consumer || consumer.person.email,
    // A partner's sale belongs to its store's country.
    CONSUMER_ADDRESS: sale.partnerId || (address && isInCountries(campaign, address.country)),
    SHIPPING_ADDRESS: isPostal(shippingAddressOf(facts)),
    BANK_ACCOUNT: facts.bankAccount,
    ANSWERS: missingAnswers(campaign.questions, sale.answers).length === 0,
    DOCUMENTS: missingDocuments(facts).length === 0,
    STATIONARY_SALE: sale.distanceKm === null || sale.stationarySaleConfirmed,
    TERMS: !campaign.terms || sale.termsAcceptedAt,
  };
  const steps = stepsOf(campaign);
  return PARTS.filter((part) => steps.includes(stepOf(part)) && !isThere[part]);
}

export function refuseIncomplete(missing: Part[]): void {
  const faults = missing.map((part): Fault => {
    const [, pointer, detail] = PART_TABLE[part];
    return { pointer, code: `missing_${part.toLowerCase()}`, detail };
  });
  if (faults.length > 0) throw new Problem(422, 'incomplete_sale', 'The sale is not complete.', faults);
}
