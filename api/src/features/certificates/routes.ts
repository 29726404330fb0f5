import { type Api, type Example, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { fileResponse, sendFile } from '../../http/uploads.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { streamZip } from '../../platform/zip.ts';
import { checkProjectOpen } from '../projects/reach.ts';
import { certificateFile, certificateFiles } from './certificate-files.ts';
import { EXAMPLE_CERTIFICATE, EXAMPLE_DETAILS } from './examples.ts';
import {
  findCertificates,
  idsForArchive,
  MOST_IN_ARCHIVE,
  noCertificate,
  readCertificate,
  validCertificateId,
  versionsOf,
} from './find-certificates.ts';
import { sendOnRequest } from './mailings.ts';
import { certificate, certificateDetails, certificateFilter, certificatesQuery, sendRequest } from './schemas.ts';

const reading = (operationId: string, summary: string, response: Example['response']) =>
  securedOperation('projects.read', 'Certificates', operationId, summary, { response });

export function certificateRoutes(api: Api, platform: Platform): void {
  const { config, db, clock } = platform;

  api.get(
    '/v1/solar/projects/:id/certificate',
    {
      schema: {
        ...reading('downloadCertificate', "Download a registered project's warranty certificate", '(the PDF)'),
        params: idParams,
        response: fileResponse('application/pdf'),
      },
    },
    async ({ actor, params }, reply) => {
      await checkProjectOpen(db, actor, params.id);
      const file = await certificateFile(platform, await validCertificateId(db, params.id));
      if (!file) throw noCertificate();
      return sendFile(reply, file.filename, file.contentType, file.content);
    },
  );

  api.get(
    '/v1/solar/projects/:id/certificate/versions',
    {
      schema: {
        ...reading(
          'listCertificateVersions',
          "List a project's certificates, newest first",
          wholeList([EXAMPLE_DETAILS]),
        ),
        params: idParams,
        response: { 200: listOf(certificateDetails) },
      },
    },
    async ({ actor, params }) => wholeList(await versionsOf(db, config, actor, params.id)),
  );

  api.post(
    '/v1/solar/projects/:id/certificate/send',
    {
      config: { rateLimit: { max: 200, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('projects.write', 'Certificates', 'sendCertificate', "Mail a project's certificate", {
          request: { recipients: ['CONSUMER'] },
          response: EXAMPLE_DETAILS,
        }),
        params: idParams,
        body: sendRequest,
        response: { 202: certificateDetails },
      },
    },
    async ({ actor, params, body }, reply) => {
      const request = { ...body, projectId: params.id };
      const id = await inTransaction(db, (tx) => sendOnRequest(tx, config, actor, request, clock()));
      return reply.status(202).send(await readCertificate(db, config, actor, id));
    },
  );

  api.get(
    '/v1/solar/certificates',
    {
      schema: {
        ...reading('listCertificates', 'List certificates', wholeList([EXAMPLE_CERTIFICATE])),
        querystring: certificatesQuery,
        response: listResponse(certificate),
      },
    },
    async ({ actor, query }, reply) => {
      const source = await findCertificates(db, config, actor, query);
      return sendList(reply, query, { name: 'certificates', item: certificate, source });
    },
  );

  api.get(
    '/v1/solar/certificates/archive',
    {
      config: { rateLimit: { max: 60, timeWindow: '10 minutes' } },
      schema: {
        ...reading('downloadCertificates', `Download up to ${MOST_IN_ARCHIVE} valid certificates`, '(a ZIP of PDFs)'),
        querystring: certificateFilter,
        response: fileResponse('application/zip'),
      },
    },
    async ({ actor, query }, reply) => {
      const files = certificateFiles(platform, await idsForArchive(db, actor, query));
      return sendFile(reply, 'certificates.zip', 'application/zip', streamZip(files));
    },
  );

  api.get(
    '/v1/solar/certificates/:id',
    {
      schema: {
        ...reading('getCertificate', "Get a certificate's terms, status and mail", EXAMPLE_DETAILS),
        params: idParams,
        response: { 200: certificateDetails },
      },
    },
    ({ actor, params }) => readCertificate(db, config, actor, params.id),
  );
}
