import { sql } from 'kysely';
import { z } from 'zod';
import type { Tx } from '../platform/database/db.ts';
import { Problem } from '../platform/problem.ts';

declare module '../platform/database/tables.ts' {
  interface Tables {
    /** Every slug that a brand or a saved locator has had, so that links survive a rename. None is given out twice. */
    slugs: { slug: string; brandId: number | null; locatorId: number | null };
  }
}

type Owner = { brandId: number } | { locatorId: number };

const RULE = 'A slug has up to 60 lower-case letters, digits and hyphens.';
const RESERVED = /^(-.*|v\d+|index|portal|docs|dealers|verify|contests|health-check|admin|auth|consumer|trader|manu)$/;
const SLUGS_LOCK = 7_460_012;

export const slug = z
  .string()
  .regex(/^[a-z0-9-]{1,60}$/, RULE)
  .describe('Brands and saved locators share one set of slugs. A former slug keeps working, and is never reused.');

export async function lockSlugs(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(${sql.lit(SLUGS_LOCK)})`.execute(tx);
}

/** Refuses a slug that is reserved, or ever was another's. Until the commit, nobody else can take one. */
export async function checkSlug(tx: Tx, wanted: string, owner?: Owner): Promise<void> {
  if (!slug.safeParse(wanted).success) throw new Problem(400, 'invalid_slug', RULE);
  await lockSlugs(tx);
  const known = await tx.selectFrom('slugs').selectAll().where('slug', '=', wanted).executeTakeFirst();
  const isOwn = owner && ('brandId' in owner ? owner.brandId === known?.brandId : owner.locatorId === known?.locatorId);
  if (isOwn || (!known && !RESERVED.test(wanted))) return;
  const detail = `The slug "${wanted}" is taken.`;
  throw new Problem(409, 'slug_taken', detail, [{ pointer: '/slug', code: 'slug_taken', detail }]);
}

export async function rememberSlug(tx: Tx, checked: string, owner: Owner): Promise<void> {
  await tx
    .insertInto('slugs')
    .values({ slug: checked, ...owner })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
