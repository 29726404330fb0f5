import { sql } from 'kysely';
import type { Change } from '../../core/change-log.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';

type Entity = Change['entity'];

interface Reference {
  entity: Entity;
  entityId: number | null;
}

/** Leads, consumers and projects are left out: a customer's name is not for everyone who may read the log. */
const NAMES: Partial<Record<Entity, string>> = {
  USER: `select id, coalesce(nullif(trim(firstname || ' ' || lastname), ''), email) as name from users`,
  PARTNER: 'select id, name from partners',
  STORE: 'select id, name from stores',
  DEMO_DEVICE: 'select demo_devices.id, name from demo_devices join products on products.id = product_id',
  CAMPAIGN: 'select id, name from campaigns',
  PRODUCT: 'select id, name from products',
  CLASS_OF_GOODS: `select id, names ->> 'en' as name from goods_classes`,
  BRAND: 'select id, name from brands',
  CHANNEL: 'select id, name from channels',
  API_KEY: 'select id, name from api_keys',
  WEBHOOK: 'select id, name from webhooks',
  DISTRIBUTOR: 'select id, name from distributors',
  LOCATOR: 'select id, name from locators',
  ARTICLE: `select distinct on (article_id) article_id as id, title as name from article_texts
    order by article_id, language <> 'en', language`,
  CONTEST: 'select id, name from contests',
  SHOP: 'select id, name from shops',
};

/** The log holds ids alone, so names are looked up when it is read. */
export async function entityNames(db: Db, references: Reference[]): Promise<(reference: Reference) => string | null> {
  const names = new Map<string, string | null>();
  for (const [entity, group] of groupBy(references, ({ entity }) => entity)) {
    const source = NAMES[entity];
    if (!source) continue;
    const ids = group.map(({ entityId }) => entityId);
    const { rows } = await sql<{ id: number; name: string | null }>`
      select * from (${sql.raw(source)}) as named where id = any(${ids}::int[])`.execute(db);
    for (const { id, name } of rows) names.set(`${entity} ${id}`, name);
  }
  return ({ entity, entityId }) => names.get(`${entity} ${entityId}`) ?? null;
}
