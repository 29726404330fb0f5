import { z } from 'zod';
import { getBrand } from '../../core/brands.ts';
import { type Api, publicOperation } from '../../http/api.ts';
import { brandQuery, id } from '../../http/fields.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import type { Platform } from '../../platform/platform.ts';
import { behindCaptcha } from '../captcha/behind-captcha.ts';
import type { Tally } from '../statistics/tally.ts';
import { kindFrom } from '../statistics/write-counts.ts';
import { contactStore } from './contact-store.ts';
import { contactRequest } from './schemas.ts';

export function leadRoutes(api: Api, platform: Platform, tally: Tally): void {
  api.post(
    '/v1/trader/open/orgunit/store-locator/contact',
    {
      config: FORM_LIMIT,
      schema: {
        ...publicOperation('Forms', 'contactStore', 'Send a contact request to a listed store', {
          request: {
            orgunitID: 42,
            firstname: 'Alex',
            lastname: 'Example',
            email: 'alex@example.com',
            message: 'Could you call me about a quote?',
            privacyAccepted: true,
            captcha: 'eyJjaGFsbGVuZ2Ui…',
          },
          response: { id: 1 },
        }),
        querystring: brandQuery,
        body: contactRequest,
        response: { 201: z.object({ id }) },
      },
    },
    async ({ query, body }, reply) => {
      const brand = await getBrand(platform.db, query.brand);
      const leadId = await behindCaptcha(platform, { answer: body.captcha, action: 'contact' }, (tx) =>
        contactStore(tx, platform.config, brand, body, platform.clock()),
      );
      tally.countStoreEvent({ brandId: brand.id, storeId: body.orgunitID, kind: kindFrom(body.source, 'CONTACT') });
      return reply.status(201).send({ id: leadId });
    },
  );
}
