import { sql } from 'kysely';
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
}

/** Empties the rows that became one of the projects or name the person. A namesake with another address is spared. */
export async function forgetUploadedRows(tx: Tx, erased: Erased): Promise<void> {
  const { projectIds, brandIds, email = null, emails, names } = erased;
  const cells = sql`array(select lower(trim(cell)) from unnest(cells) as cell)`;
  const hasName = names.map((parts) => sql`${cells} @> array(select lower(unnest(${parts}::text[])))`);
  await tx
    .updateTable('projectUploadRows')
    .set({ cells: sql`array_fill(''::text, array[cardinality(cells)])`, remarks: sql`'[]'`, summary: null })
    .where('uploadId', 'in', tx.selectFrom('projectUploads').select('id').where('brandId', '=', anyOf(brandIds)))
    .where(
      sql<boolean>`(project_id = ${anyOf(projectIds)} or ${email}::text = any(${cells})
        or (${sql.join([sql`false`, ...hasName], sql` or `)})
          and (${cells} && ${emails}::text[] or array_to_string(cells, '') not like '%@%'))`,
    )
    .execute();
}
