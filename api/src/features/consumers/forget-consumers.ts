import { ERASED } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { wholePerson } from './describe-consumer.ts';

/** The rows stay for the sales and projects that name them. Without a search text, no list shows them. */
export async function forgetConsumers(tx: Tx, ids: number[], now: Date): Promise<void> {
  await tx
    .updateTable('consumers')
    .set({
      ...{ type: 'PRIVATE', person: wholePerson({ lastname: ERASED }), searchText: '', updatedAt: now },
      ...{ company: null, homepage: null, taxnumber: null, salestaxid: null, gln: null },
      ...{ erpnumber: null, language: null, warrantedNames: null },
    })
    .where('id', '=', anyOf(ids))
    .execute();
  for (const id of ids) await forgetMail(tx, `consumer:${id}`);
}
