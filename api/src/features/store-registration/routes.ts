import { z } from 'zod';
import { getBrand } from '../../core/brands.ts';
import { type Api, publicOperation } from '../../http/api.ts';
import { brandQuery, id } from '../../http/fields.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import type { Platform } from '../../platform/platform.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import { locate, onlyPlace } from '../geocoding/locate.ts';
import { registerStore } from './register-store.ts';
import { storeRegistration } from './schemas.ts';

export function storeRegistrationRoutes(api: Api, platform: Platform): void {
  api.post(
    '/v1/trader/open/orgunit/store-locator',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation('Forms', 'registerStore', 'Register a store, which is listed once it is approved', {
          request: {
            displayname: 'Example Solar',
            address: { street: 'Beispielweg', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' },
            email: 'shop@example.com',
            contact: { firstname: 'Alex', lastname: 'Example' },
            privacyAccepted: true,
            captcha: 'eyJjaGFsbGVuZ2Ui…',
          },
          response: { orgunitID: 42, approval: 'PENDING' },
        }),
        querystring: brandQuery,
        body: storeRegistration,
        response: { 201: z.object({ orgunitID: id, approval: z.enum(['PENDING']) }) },
      },
    },
    async ({ query, body }, reply) => {
      const brand = await getBrand(platform.db, query.brand);
      const { places } = await locate(platform, body.address);
      const orgunitID = await behindCaptcha(platform, { answer: body.captcha, action: 'register' }, (tx) =>
        registerStore(tx, platform.config, brand, body, onlyPlace(places), platform.clock()),
      );
      return reply.status(201).send({ orgunitID, approval: 'PENDING' });
    },
  );
}
