import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { inAudience } from '../audiences/audience.ts';
import type { PartnerAgreement } from './schemas.ts';

const IS_ASSIGNED = inAudience({
  allPartners: sql.ref('agreements.allPartners'),
  partnerIDs: sql.ref('agreements.partnerIds'),
  tiers: sql.ref('agreements.tiers'),
  channelIDs: sql.ref('agreements.channelIds'),
});

const STATUS = sql<PartnerAgreement['status']>`case
  when agreements.archived or not ${IS_ASSIGNED} then 'ENDED'
  when latest.version_id = newest.id then 'CONFIRMED'
  else 'PENDING' end`;

/**
 * Where each partner stands with each published agreement that it is assigned or once confirmed. Nothing of this is
 * stored, so a partner that changes its tier or channel has the right agreements at once.
 */
export const standings = (db: Db) =>
  db.selectFrom(
    db
      .selectFrom('agreements')
      .innerJoin('currentAgreementVersions as newest', 'newest.agreementId', 'agreements.id')
      .innerJoin('partnerBrands as relation', 'relation.brandId', 'agreements.brandId')
      .leftJoinLateral(
        (outer) =>
          outer
            .selectFrom('agreementConfirmations as given')
            .innerJoin('agreementVersions as version', 'version.id', 'given.versionId')
            .select(['versionId', 'version.number', 'userId', 'confirmedAt'])
            .whereRef('given.partnerId', '=', 'relation.partnerId')
            .whereRef('version.agreementId', '=', 'agreements.id')
            .orderBy('version.number', 'desc')
            .limit(1)
            .as('latest'),
        (join) => join.onTrue(),
      )
      .select([
        'agreements.id as agreementId',
        'agreements.brandId',
        'title',
        'relation.partnerId',
        STATUS.as('status'),
      ])
      .select(['newest.id as versionId', 'newest.number as version'])
      .select(['latest.number as confirmedVersion', 'latest.userId', 'latest.confirmedAt'])
      .where(sql<boolean>`(latest.version_id is not null or not agreements.archived and ${IS_ASSIGNED})`)
      .as('standing'),
  );
