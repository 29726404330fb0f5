import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { type CalendarDate, utcDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { earlierStart, renewedEnd } from './certification.ts';
import { type CertificationNews, mailCertificationNews } from './certification-mail.ts';
import { changedNames, finishRelationChange, isFuture, lockRelation, type StoredRelation } from './manage-relations.ts';
import type { RelationResource } from './schemas.ts';
import { type Relation, saveRelation } from './write-partners.ts';

interface Step {
  change: Relation;
  news?: Pick<CertificationNews, 'kind' | 'reason'>;
}

export type Decision = (relation: StoredRelation, now: Date) => Step;

function checkRequested({ recertificationRequestedAt }: StoredRelation): void {
  if (!recertificationRequestedAt) throw new Problem(409, 'not_requested', 'No request is waiting for an answer.');
}

/** Asking again changes nothing, and mails nobody. */
export const request: Decision = (relation, now) => {
  if (!relation.certifiedUntil) throw new Problem(422, 'not_certified', 'There is no certification to renew.');
  if (relation.recertificationRequestedAt) return { change: {} };
  return { change: { recertificationRequestedAt: now }, news: { kind: 'requested' } };
};

export const confirm =
  (day?: CalendarDate): Decision =>
  (relation, now) => {
    checkRequested(relation);
    const certifiedOn = day ?? utcDate(now);
    if (isFuture(certifiedOn, now)) {
      throw invalidInput([{ pointer: '/certifiedOn', code: 'future_date', detail: 'Must not be in the future' }]);
    }
    const certifiedSince = earlierStart(relation, certifiedOn);
    const change = {
      certifiedOn,
      certifiedSince,
      certifiedUntil: renewedEnd(relation, certifiedOn),
      recertificationRequestedAt: null,
    };
    return { change, news: { kind: 'confirmed' } };
  };

export const decline =
  (reason: string): Decision =>
  (relation) => {
    checkRequested(relation);
    return { change: { recertificationRequestedAt: null }, news: { kind: 'declined', reason } };
  };

/** Takes one step of a recertification, and tells the other side. */
export async function recertify(
  tx: Tx,
  config: Config,
  actor: Actor,
  { id, brand: slug }: { id: number; brand: string },
  decide: Decision,
  now: Date,
): Promise<RelationResource> {
  const before = await lockRelation(tx, actor, id, (await actorBrand(tx, actor, slug)).id);
  const { change, news } = decide(before, now);
  await saveRelation(tx, id, before.brandId, change);
  if (news) await mailCertificationNews(tx, config, { ...before, ...change, ...news }, now);
  return finishRelationChange(tx, actor, before, changedNames(before, change), now);
}
