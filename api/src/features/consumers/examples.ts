import { wholePerson } from './describe-consumer.ts';
import type { Consumer } from './schemas.ts';

export const CONSUMER_FORM = { person: { firstname: 'Alex', lastname: 'Example', email: 'alex@example.com' } };

export const CONSUMER: Consumer = {
  consumerID: 5,
  type: 'PRIVATE',
  name: 'Alex Example',
  person: wholePerson(CONSUMER_FORM.person),
  company: null,
  homepage: null,
  taxnumber: null,
  salestaxid: null,
  gln: null,
  erpnumber: null,
  language: null,
  updatedAt: '2026-05-04T09:30:00.000Z',
};
