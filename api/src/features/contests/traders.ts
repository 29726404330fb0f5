import type { FastifyRequest } from 'fastify';
import { can, forbidden, type Identity } from '../../core/actor.ts';

/** Staff and distributors register projects too, but for others. */
export const isTrader = (identity: Identity): boolean => identity.partnerId !== null && can(identity, 'campaigns.read');

/** Route options for taking part in a contest. The handler's actor has a `partnerId`. */
export const TRADERS_ONLY = {
  async preValidation({ actor }: FastifyRequest): Promise<void> {
    if (!isTrader(actor)) throw forbidden('Only an installer can take part in a contest.');
  },
};
