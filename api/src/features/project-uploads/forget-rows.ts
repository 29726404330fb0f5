import { sql } from 'kysely';
import { ERASED, type Mentions, type NameTest, struck } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';

interface Erased {
  projectIds: number[];
  brandIds: number[];
  /** The address that is erased whole, if any, and all that the person has. Others may share one of those. */
  email?: string;
  emails: string[];
  /** Each as the cells that hold it: first and last name, or a company. */
  names: string[][];
  mentions: Mentions;
  holdsName: NameTest;
}

/** Strikes the person from the names of files. One that had a row of theirs gives them away with a single name. */
async function forgetFileNames(tx: Tx, ownIds: number[], { brandIds, mentions, holdsName }: Erased): Promise<void> {
  const own = await tx.selectFrom('projectUploads').select(['id', 'name']).where('id', '=', anyOf(ownIds)).execute();
  const namedIds = own.flatMap(({ id, name }) => (holdsName(name) ? id : []));
  const uploads = tx.updateTable('projectUploads').where('brandId', '=', anyOf(brandIds));
  await uploads.set({ name: ERASED }).where('id', '=', anyOf(namedIds)).execute();
  await uploads
    .set({ name: struck('name', mentions) })
    .where('name', '~*', mentions)
    .execute();
}

/** Empties the rows that became one of the projects or name the person. A namesake with another address is spared. */
export async function forgetUploadedRows(tx: Tx, erased: Erased): Promise<void> {
  const { projectIds, brandIds, email = null, emails, names } = erased;
  const cells = sql`array(select lower(trim(cell)) from unnest(cells) as cell)`;
  const hasName = names.map((parts) => sql`${cells} @> array(select lower(unnest(${parts}::text[])))`);
  const emptied = await tx
    .updateTable('projectUploadRows')
    .set({ cells: sql`array_fill(''::text, array[cardinality(cells)])`, remarks: sql`'[]'`, summary: null })
    .where('uploadId', 'in', tx.selectFrom('projectUploads').select('id').where('brandId', '=', anyOf(brandIds)))
    .where(
      sql<boolean>`(project_id = ${anyOf(projectIds)} or ${email}::text = any(${cells})
        or (${sql.join([sql`false`, ...hasName], sql` or `)})
          and (${cells} && ${emails}::text[] or array_to_string(cells, '') not like '%@%'))`,
    )
    .returning('uploadId')
    .execute();
  await forgetFileNames(
    tx,
    emptied.map(({ uploadId }) => uploadId),
    erased,
  );
}
