import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { type Html, html } from '../../platform/html.ts';
import { isListed } from '../listings/is-listed.ts';
import { pagePath } from './links.ts';

export const SITEMAP_PATH = '/dealers/sitemap.xml';

/** A sitemap may have 50,000 addresses, and a store has one for each of its brands. */
const IDS_PER_PART = 5000;

const document = (root: string, entries: Html[]): string =>
  html`<?xml version="1.0" encoding="UTF-8"?>
<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</${root}>`.source;

export async function sitemapIndex(db: Db, site: string, now: Date): Promise<string> {
  const { rows } = await sql<{ part: number }>`
    select distinct store_id / ${IDS_PER_PART} as part from listings where ${isListed(now)} order by 1`.execute(db);
  return document(
    'sitemapindex',
    rows.map(({ part }) => html`<sitemap><loc>${site}${SITEMAP_PATH}?part=${part}</loc></sitemap>`),
  );
}

export async function sitemapPart(db: Db, site: string, part: number, now: Date): Promise<string> {
  const { rows } = await sql<{ storeId: number; name: string; slug: string }>`
    select store_id, facets ->> 'name' as name, slug from listings join brands on brands.id = brand_id
    where store_id >= ${part * IDS_PER_PART}::bigint and store_id < ${(part + 1) * IDS_PER_PART}::bigint and ${isListed(now)}
    order by store_id, brand_id`.execute(db);
  return document(
    'urlset',
    rows.map(({ storeId, name, slug }) => html`<url><loc>${site}${pagePath(storeId, name, { slug })}</loc></url>`),
  );
}
