import type { Brand } from '../../core/brands.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { FORM_LIMIT } from '../../http/rate-limits.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { waysToShow } from '../pages/ways-to-show.ts';
import { openBrand, ownBrand, ownBrands, updateBrand } from './manage-brands.ts';
import { type BrandResource, brand, brandPatch, newBrand, testMail, testMailRequest } from './schemas.ts';
import { sendTestMail } from './test-mail.ts';

const EXAMPLE: BrandResource = {
  id: 2,
  slug: 'example',
  name: 'Example',
  isDefault: false,
  url: 'https://dealerhub.example/example',
  embedCode:
    '<script src="https://dealerhub.example/widget.js" async></script>\n<dealer-locator config="example"></dealer-locator>',
};

export function brandRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;
  const resourceOf = (own: Brand): BrandResource => ({ ...own, ...waysToShow(config, own.slug) });

  api.get(
    '/v1/brands',
    {
      schema: {
        ...securedOperation('profile', 'Brands', 'listBrands', "List the caller's brands", {
          response: wholeList([EXAMPLE]),
        }),
        response: { 200: listOf(brand) },
      },
    },
    async ({ actor }) => wholeList((await ownBrands(db, actor)).map(resourceOf)),
  );

  api.post(
    '/v1/brands',
    {
      schema: {
        ...securedOperation('installation.manage', 'Brands', 'createBrand', 'Add a brand', {
          request: { name: 'Example', slug: 'example' },
          response: EXAMPLE,
        }),
        body: newBrand,
        response: { 201: brand },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(resourceOf(await inTransaction(db, (tx) => openBrand(tx, actor, body, clock())))),
  );

  api.patch(
    '/v1/brands/:id',
    {
      schema: {
        ...securedOperation('brands.write', 'Brands', 'changeBrand', 'Rename a brand, or make it the default', {
          request: { name: 'Example' },
          response: EXAMPLE,
        }),
        params: idParams,
        body: brandPatch,
        response: { 200: brand },
      },
    },
    async ({ actor, params, body }) => {
      const { id } = await ownBrand(db, actor, params.id);
      return resourceOf(await inTransaction(db, (tx) => updateBrand(tx, actor, id, body, clock())));
    },
  );

  api.post(
    '/v1/brands/:id/test-mail',
    {
      config: FORM_LIMIT,
      schema: {
        ...securedOperation('brands.write', 'Brands', 'sendTestMail', "Send a mail, and get the mail server's answer", {
          request: { to: 'alex@example.com' },
          response: { outcome: 'ACCEPTED', from: 'dealers@example.com', to: 'alex@example.com', answer: '250 OK' },
        }),
        params: idParams,
        body: testMailRequest,
        response: { 200: testMail },
      },
    },
    async ({ actor, params, body }) => sendTestMail(platform, actor, await ownBrand(db, actor, params.id), body.to),
  );
}
