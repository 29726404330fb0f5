import type { FastifyRequest } from 'fastify';
import { forbidden } from '../../core/actor.ts';
import { type Example, type Operation, securedOperation } from '../../http/api.ts';

/** Route options. No permission can say this, since administrators have them all. */
export const CONSUMERS_ONLY = {
  async preValidation({ actor }: FastifyRequest): Promise<void> {
    if (actor.reach !== 'SELF') throw forbidden("This needs a consumer's account.");
  },
};

export const consumerOperation = (operationId: string, summary: string, example?: Example): Operation =>
  securedOperation('profile', 'Consumer accounts', operationId, summary, example);
