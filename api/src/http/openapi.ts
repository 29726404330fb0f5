import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { stringify } from 'yaml';
import type { Permission } from '../core/permissions.ts';
import { VERSION } from '../platform/package-files.ts';
import type { Api, Example } from './api.ts';
import { describeAccess, INTRODUCTION, WEBHOOKS } from './reference-texts.ts';
import { ALWAYS_FORBIDDEN } from './security-headers.ts';

type Content = Record<string, { schema?: unknown; example?: unknown }>;

interface Operation {
  'x-example'?: Example;
  'x-permission'?: Permission;
  description?: string;
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, unknown> };
}

const PROBLEM = {
  description: 'The request was refused, or failed',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};

/** Answers may gain fields, so their schemas must not forbid any. */
const opened = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value), (key, part) =>
    key === 'additionalProperties' && part === false ? undefined : part,
  );

function finishOperation(operation: Operation): void {
  const example = operation['x-example'];
  delete operation['x-example'];
  const permission = operation['x-permission'];
  if (permission)
    operation.description = [operation.description, describeAccess(permission)].filter(Boolean).join('\n\n');
  for (const body of Object.values(operation.requestBody?.content ?? {})) body.example = example?.request;
  for (const [status, response] of Object.entries(operation.responses)) {
    response.description = 'Success';
    if (status === '204') delete response.content;
    const [body] = Object.values(response.content ?? {});
    if (body) body.example = example?.byStatus?.[status] ?? example?.response;
  }
  operation.responses = { ...opened(operation.responses), default: PROBLEM };
}

/** The zod provider writes each named schema twice, once as `…Input`; most are used one way only. */
function usedSchemas({ paths, components }: Description): Record<string, unknown> {
  const used = new Map<string, unknown>();
  function collect(value: unknown): void {
    for (const [, name = ''] of JSON.stringify(value).matchAll(/"#\/components\/schemas\/(\w+)"/g)) {
      if (used.has(name)) continue;
      const schema = components.schemas[name];
      used.set(name, name.endsWith('Input') ? schema : opened(schema));
      collect(schema);
    }
  }
  collect(paths);
  return Object.fromEntries([...used].sort(([a], [b]) => a.localeCompare(b, 'en')));
}

export const openApiYaml = (api: Api): string => stringify(api.swagger(), { aliasDuplicateObjects: false });

/** Describes the routes that are added afterwards, and serves the description and its reference page. */
export async function describeApi(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Dealerhub API',
        version: VERSION,
        description: INTRODUCTION,
      },
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer', description: 'An API key, or the access token of a user' },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject(document) {
      const description = jsonSchemaTransformObject(document) as unknown as Description;
      for (const operation of Object.values(description.paths).flatMap(Object.values)) finishOperation(operation);
      description.components.schemas = usedSchemas(description);
      return { ...description, webhooks: WEBHOOKS } as object;
    },
  });
  await api.register(swaggerUi, {
    routePrefix: '/docs',
    staticCSP: `default-src 'self'; img-src 'self' data:; font-src 'self' data:; ${ALWAYS_FORBIDDEN}`,
    uiConfig: {
      layout: 'BaseLayout',
      docExpansion: 'none',
      deepLinking: true,
      tagsSorter: 'alpha',
      defaultModelsExpandDepth: 0,
    },
    theme: { title: 'Dealerhub API' },
  });
  api.get('/openapi.yaml', { schema: { hide: true } }, (_request, reply) =>
    reply.type('application/yaml; charset=utf-8').send(openApiYaml(api)),
  );
}
