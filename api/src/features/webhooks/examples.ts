import type { Message, Webhook, WebhookWithSecret } from './schemas.ts';

export const EXAMPLE_WEBHOOK: Webhook = {
  id: 1,
  name: 'Our CRM',
  url: 'https://crm.example/dealerhub',
  events: ['lead.created', 'project.registered'],
  active: true,
  failingSince: null,
  previousSecretUntil: null,
  createdAt: '2026-05-04T09:30:00.000Z',
};

export const EXAMPLE_WITH_SECRET: WebhookWithSecret = {
  ...EXAMPLE_WEBHOOK,
  secret: `whsec_${btoa('an example, not a real secret...')}`,
};

export const EXAMPLE_MESSAGE: Message = {
  id: '5b0c9c1e-7f43-4a55-9d0a-3c2f1b6e8a71',
  payload: {
    type: 'project.registered',
    timestamp: '2026-05-04T10:00:00.000Z',
    data: { id: 815, version: 2, brand: 'default', partnerID: 41 },
  },
  status: 'DELIVERED',
  attempts: 1,
  lastAttemptAt: '2026-05-04T10:00:01.000Z',
  nextAttemptAt: null,
  responseStatus: 204,
  failure: null,
  durationMs: 84,
};

export const EXAMPLE_TEST_MESSAGE: Message = {
  ...EXAMPLE_MESSAGE,
  payload: {
    ...EXAMPLE_MESSAGE.payload,
    type: 'webhook.test',
    data: { id: 1, version: 1, brand: null, partnerID: null },
  },
};
