import { signedInAs } from './users.ts';

/** A signed-in consumer who has confirmed their address. */
export const newConsumer = (installation, fields) =>
  signedInAs(installation, 'CUSTOMER', { emailVerifiedAt: new Date(), ...fields });

/** For a form's `consumer`. */
export function asBuyer({ firstname, lastname, email }, street = 'Example Street') {
  const address = { street, nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' };
  return { person: { firstname, lastname, email, address } };
}
