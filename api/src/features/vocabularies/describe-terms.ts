import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { VocabularyTerm } from './schemas.ts';
import { loadVocabulary, type TermKind } from './vocabulary.ts';

const LOCATOR_FIELDS = { TIER: 'tiers', CATEGORY: 'categories', SERVICE: 'services' };

/** Each gives a row for every use of a code. */
const USES: Record<TermKind, RawBuilder<unknown>> = {
  TIER: sql`select distinct tier, partner_id from partner_brands where tier is not null`,
  CATEGORY: sql`select unnest(categories) from stores`,
  SERVICE: sql`select unnest(services) from stores`,
};

async function countByCode(db: Db, uses: RawBuilder<unknown>): Promise<Map<string, number>> {
  const { rows } = await sql<{ code: string; count: number }>`
    select code, count(*) from (${uses}) as uses (code) group by code`.execute(db);
  return new Map(rows.map(({ code, count }) => [code, count]));
}

/** A vocabulary in its order, with what uses each term. */
export async function describeTerms(db: Db, kind: TermKind): Promise<VocabularyTerm[]> {
  const terms = [...(await loadVocabulary(db))[kind].values()];
  const holders = await countByCode(db, USES[kind]);
  const locators = await countByCode(
    db,
    sql`select jsonb_array_elements_text(choices -> ${LOCATOR_FIELDS[kind]}::text) from locators`,
  );
  return terms.map(({ code, parentCode, names }) => ({
    code,
    parentCode,
    names,
    usage: {
      stores: kind === 'TIER' ? 0 : (holders.get(code) ?? 0),
      partners: kind === 'TIER' ? (holders.get(code) ?? 0) : 0,
      locators: locators.get(code) ?? 0,
      children: terms.filter((other) => other.parentCode === code).length,
    },
  }));
}

export async function describeTerm(db: Db, kind: TermKind, code: string): Promise<VocabularyTerm> {
  const term = (await describeTerms(db, kind)).find((own) => own.code === code);
  if (!term) throw notFound('term');
  return term;
}
