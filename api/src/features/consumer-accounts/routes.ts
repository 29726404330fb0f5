import type { Api } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { certificateFile } from '../certificates/certificate-files.ts';
import { EXAMPLE_CERTIFICATE } from '../certificates/examples.ts';
import { describeConsumer } from '../consumers/describe-consumer.ts';
import { CONSUMER, CONSUMER_FORM } from '../consumers/examples.ts';
import { ownConsumerId } from '../consumers/own-consumer.ts';
import { type Consumer, consumer, consumerForm } from '../consumers/schemas.ts';
import { replaceConsumer } from '../consumers/write-consumers.ts';
import { getUser } from '../users/get-user.ts';
import { CONSUMERS_ONLY, consumerOperation } from './consumers-only.ts';
import { ownCertificates } from './own-certificates.ts';
import { ownCertificate } from './schemas.ts';
import { consumerSignUpRoutes } from './sign-up-routes.ts';

const OWN_CERTIFICATE = ownCertificate.parse({
  ...EXAMPLE_CERTIFICATE,
  brandName: 'Example',
  installerName: EXAMPLE_CERTIFICATE.installer.name,
});

const readOwn = async (tx: Tx, id: number): Promise<Consumer> =>
  describeConsumer(await tx.selectFrom('consumers').selectAll().where('id', '=', id).executeTakeFirstOrThrow());

export function consumerAccountRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/consumer/profile',
    {
      ...CONSUMERS_ONLY,
      schema: {
        ...consumerOperation('getOwnConsumer', "The name and address in one's own registrations", {
          response: CONSUMER,
        }),
        response: { 200: consumer },
      },
    },
    ({ actor }) => inTransaction(db, async (tx) => readOwn(tx, await ownConsumerId(tx, actor.userId, clock()))),
  );

  api.put(
    '/v1/consumer/profile',
    {
      ...CONSUMERS_ONLY,
      schema: {
        ...consumerOperation('replaceOwnConsumer', "Change them. The e-mail address is always the account's.", {
          request: CONSUMER_FORM,
          response: CONSUMER,
        }),
        body: consumerForm,
        response: { 200: consumer },
      },
    },
    ({ actor, body }) =>
      inTransaction(db, async (tx) => {
        const id = await ownConsumerId(tx, actor.userId, clock());
        const { email } = await getUser(tx, actor.userId);
        await replaceConsumer(tx, actor, id, { ...body, person: { ...body.person, email } }, clock());
        return readOwn(tx, id);
      }),
  );

  api.get(
    '/v1/consumer/certificates',
    {
      ...CONSUMERS_ONLY,
      schema: {
        ...consumerOperation('listOwnCertificates', "The valid certificates for one's confirmed e-mail address", {
          response: wholeList([OWN_CERTIFICATE]),
        }),
        response: { 200: listOf(ownCertificate) },
      },
    },
    async ({ actor }) => wholeList(await ownCertificates(db, actor.userId)),
  );

  api.get(
    '/v1/consumer/certificates/:id/file',
    {
      ...CONSUMERS_ONLY,
      config: { rateLimit: { max: 60, timeWindow: '10 minutes' } },
      schema: {
        ...consumerOperation('downloadOwnCertificate', 'Download one of them', { response: '(the PDF)' }),
        params: idParams,
        response: fileResponse('application/pdf'),
      },
    },
    async ({ actor, params }, reply) => {
      const isOwn = (await ownCertificates(db, actor.userId)).some(({ id }) => id === params.id);
      const file = isOwn && (await certificateFile(platform, params.id));
      if (!file) throw notFound('certificate');
      return sendFile(reply, file.filename, file.contentType, file.content);
    },
  );

  consumerSignUpRoutes(api, platform);
}
