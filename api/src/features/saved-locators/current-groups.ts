import { LRUCache } from 'lru-cache';
import type { Clock } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { SearchIndex } from '../search/search-index.ts';
import type { GroupQuery } from './choices.ts';
import { type Group, getGroup } from './find-group.ts';

/**
 * Brings the index up to date and finds a request's group, so that a search sees every change that was committed before
 * it began. Groups are kept by revision, since whatever changes one raises it; only previews age.
 */
export function currentGroups(db: Db, clock: Clock, index: SearchIndex): (query: GroupQuery) => Promise<Group> {
  const groups = new LRUCache<string, Group, GroupQuery>({
    max: 2000,
    ttl: 60_000,
    // A lookup that is pushed out of the cache must still answer its search.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => getGroup(db, context, clock()),
  });
  return async ({ brand = '', config = '' }) => {
    await index.catchUp();
    return groups.forceFetch(`${index.revision}\n${brand}\n${config}`, { context: { brand, config } });
  };
}
