import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import cors from '@fastify/cors';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import { serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Platform } from '../platform/platform.ts';
import { MEGABYTE } from '../platform/sizes.ts';
import type { Api } from './api.ts';
import { limitJsonBodies } from './input-checks.ts';
import { describeApi } from './openapi.ts';
import { answerUnreadableRequest, answerWithProblem, validateWithZod } from './problems.ts';
import { addSecurityHeaders } from './security-headers.ts';
import { cutOffSlowBodies, LONGEST_UPLOAD_MS } from './streamed-uploads.ts';
import { requestId, trustIn } from './trusted-proxies.ts';
import { acceptFiles } from './uploads.ts';
import { pageWholeLists } from './whole-lists.ts';

/** A server with our conventions and no routes of its own. */
export async function createServer({ config, log }: Pick<Platform, 'config' | 'log'>): Promise<Api> {
  const trusts = trustIn(config.TRUST_PROXY);
  const api = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: (request) => requestId(request, trusts),
    trustProxy: config.TRUST_PROXY ?? false,
    bodyLimit: MEGABYTE,
    requestTimeout: LONGEST_UPLOAD_MS,
    // A proxy cannot tell this 503 from others, so what still reaches a stopping server is answered.
    return503OnClosing: false,
    frameworkErrors: answerWithProblem,
    clientErrorHandler: answerUnreadableRequest,
    routerOptions: { ignoreTrailingSlash: true },
  }).withTypeProvider<ZodTypeProvider>();

  api.setValidatorCompiler(validateWithZod);
  api.setSerializerCompiler(serializerCompiler);
  api.setErrorHandler(answerWithProblem);
  acceptFiles(api);
  limitJsonBodies(api);
  cutOffSlowBodies(api);
  pageWholeLists(api);

  api.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    reply.header('cache-control', request.routeOptions.config.cacheControl ?? 'no-store');
    done();
  });
  // Node closes only the connections that are idle at that moment, and would wait for the others to time out.
  api.addHook('preClose', async () => {
    api.server.keepAliveTimeout = 1;
  });
  api.addHook('onResponse', (request, reply, done) => {
    request.log.info({ req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'Answered');
    done();
  });

  // The widget runs on other sites. No cookies cross with it, so any origin may read.
  await api.register(cors, {
    origin: '*',
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    maxAge: 86_400,
    exposedHeaders: ['etag', 'retry-after', 'x-request-id'],
  });
  await addSecurityHeaders(api, config);
  await api.register(compress, {
    encodings: ['br', 'gzip'],
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } },
    globalDecompression: false,
  });
  await describeApi(api);
  return api;
}
