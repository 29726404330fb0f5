// What the reference says beyond each route's own schema.
import { scopesWith } from '../core/api-scopes.ts';
import type { Permission } from '../core/permissions.ts';

export const INTRODUCTION = `Find dealers, register solar projects and keep your own systems in step.

**To start,** create an API key in the portal under *Integrations*, and enter it under *Authorize*.
*Solar projects* has \`create-and-register\`, which registers a project in one call. *Locator* needs no key.

- Lists take \`offset\` and \`limit\`, and answer \`{ list, total }\`.
- Errors are \`application/problem+json\` (RFC 9457) with a stable \`code\`; \`errors\` points at each field at fault.
- Answers may gain fields, enum values and error codes.
- A key may make 6,000 requests a minute. Past a limit, the answer is 429 with \`Retry-After\`.`;

export function describeAccess(permission: Permission): string {
  const [ofPartners, ofBrands] = [scopesWith(permission, 'COMPANY'), scopesWith(permission, 'BRANDS')];
  if (ofBrands.length === 0) return 'For signed-in users only.';
  const scopes = ofBrands.map((scope) => `\`${scope}\``).join(' or ');
  return `${ofPartners.length > 0 ? 'An API key' : "Not for partners' keys. A brand's key"} needs the scope ${scopes}.`;
}

const header = (name: string, description: string): object => ({
  name,
  description,
  in: 'header',
  required: true,
  schema: { type: 'string' },
});

export const WEBHOOKS = {
  event: {
    post: {
      operationId: 'receiveEvent',
      summary: 'What your receiver gets when a record changes',
      description: 'Signed as Standard Webhooks prescribes. Messages come at least once, and in any order.',
      security: [],
      parameters: [
        header('webhook-id', 'The same in every attempt'),
        header('webhook-timestamp', 'Of this attempt, in seconds since 1970'),
        header('webhook-signature', 'One for each valid secret, separated by spaces'),
      ],
      requestBody: {
        required: true,
        content: { 'application/json': { schema: { $ref: '#/components/schemas/WebhookPayload' } } },
      },
      responses: {
        '2XX': { description: 'Accepted, if it comes within 10 seconds' },
        410: { description: 'Switches the webhook off' },
        default: { description: 'The message is sent again later' },
      },
    },
  },
};
