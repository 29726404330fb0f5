import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Person } from './find-person.ts';
import type { PersonalRecord } from './schemas.ts';

const LOGGED_AS: Record<PersonalRecord['kind'], (id: number) => Omit<Change, 'action'>> = {
  ACCOUNT: (entityId) => ({ entity: 'USER', entityId }),
  CONSUMER: (entityId) => ({ entity: 'CONSUMER', entityId }),
  SITE_CONTACT: (entityId) => ({ entity: 'PROJECT', entityId, fields: ['installationSite'] }),
  LEAD: (entityId) => ({ entity: 'LEAD', entityId }),
  SUBSCRIPTION: () => ({ entity: 'CONSUMER', fields: ['newsletter'] }),
};

/** The proof that a request was met: who met it, when, and for which ids. It is filed under the actor's first brand. */
export function logRequest(
  tx: Tx,
  actor: Actor,
  person: Person,
  action: 'EXPORTED' | 'ERASED',
  now: Date,
): Promise<void> {
  const changes = person.records.map(({ kind, id }) => ({
    ...LOGGED_AS[kind](id),
    action,
    brandId: actor.brandIds[0],
  }));
  return logChanges(tx, actor, changes, now);
}
