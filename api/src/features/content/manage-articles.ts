import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { type Fault, invalidInput, notFound } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { detach } from '../attachments/attachments.ts';
import { checkAudience } from '../audiences/audience.ts';
import { ALL_PARTNERS, audienceColumns } from '../audiences/stored-audience.ts';
import { readSource } from './find-articles.ts';
import type { ArticlePatch, ArticleSource, ArticleText, NewArticle } from './schemas.ts';
import { aboutArticle, isPage } from './tables.ts';

type Fields = Pick<ArticleSource, keyof ArticlePatch | 'kind'>;

interface Reference {
  id: number;
  brandId: number;
}

const BLANK: Omit<Fields, 'kind'> = {
  categoryID: null,
  published: false,
  publishedFrom: null,
  publishedUntil: null,
  position: 0,
  picture: null,
  link: null,
  audience: ALL_PARTNERS,
  forConsumers: false,
  texts: {},
};

const log = (tx: Tx, actor: Actor, own: Reference, change: Pick<Change, 'action' | 'fields'>, now: Date) =>
  logChanges(tx, actor, [{ entity: 'ARTICLE', entityId: own.id, brandId: own.brandId, ...change }], now);

function patched(before: Fields, patch: ArticlePatch, now: Date): Fields {
  const texts = Object.entries({ ...before.texts, ...patch.texts }).filter(
    (entry): entry is [string, ArticleText] => entry[1] !== null,
  );
  const audience = { ...before.audience, ...patch.audience };
  const after = { ...before, ...patch, audience, texts: Object.fromEntries(texts) };
  return { ...after, publishedFrom: after.publishedFrom ?? (after.published ? now.toISOString() : null) };
}

function faultsOf({ kind, texts, publishedFrom, publishedUntil }: Fields, now: Date): Fault[] {
  const from = publishedFrom && new Date(publishedFrom);
  const noSchedule = { code: 'page_not_scheduled', detail: 'A public page is live from when it is published' };
  const required = { code: 'required', detail: 'This field is required' };
  const isReversed = from && publishedUntil && new Date(publishedUntil) <= from;
  return [
    Object.keys(texts).length === 0 && { pointer: '/texts', ...required },
    isReversed && { pointer: '/publishedUntil', code: 'ends_before_start', detail: 'Must be after the start' },
    isPage(kind) && from && from > now && { pointer: '/publishedFrom', ...noSchedule },
    isPage(kind) && publishedUntil && { pointer: '/publishedUntil', ...noSchedule },
  ].filter((fault): fault is Fault => Boolean(fault));
}

async function check(tx: Tx, brandId: number, fields: Fields, before: Omit<Fields, 'kind'>, now: Date): Promise<void> {
  const faults = faultsOf(fields, now);
  if (fields.categoryID) {
    const ofBrand = tx.selectFrom('articleCategories').select('kind').where('brandId', '=', brandId);
    const category = await ofBrand.where('id', '=', fields.categoryID).forKeyShare().executeTakeFirst();
    const detail = 'The brand has no such category for this kind';
    if (category?.kind !== fields.kind) faults.push({ pointer: '/categoryID', code: 'invalid_value', detail });
  }
  if (faults.length > 0) throw invalidInput(faults);
  await checkAudience(tx, brandId, fields.audience, before.audience);
}

function columnsOf(fields: Fields, now: Date) {
  const { kind, published, publishedFrom, publishedUntil, position, picture, link, forConsumers } = fields;
  return {
    ...{ kind, published, position, picture, link, forConsumers, ...audienceColumns(fields.audience) },
    categoryId: fields.categoryID,
    publishedFrom: publishedFrom ? new Date(publishedFrom) : null,
    publishedUntil: publishedUntil ? new Date(publishedUntil) : null,
    updatedAt: now,
  };
}

async function replaceTexts(tx: Tx, articleId: number, texts: Fields['texts']): Promise<void> {
  const rows = Object.entries(texts).map(([language, text]) => ({
    ...{ articleId, language, ...text },
    foldedTitle: fold(text.title),
    foldedText: fold(`${text.summary} ${text.body}`),
  }));
  await tx.deleteFrom('articleTexts').where('articleId', '=', articleId).execute();
  await tx.insertInto('articleTexts').values(rows).execute();
}

/** A page's former version stays, as a draft. */
async function withdrawPage(tx: Tx, actor: Actor, brandId: number, kind: Fields['kind'], now: Date): Promise<void> {
  // Two editors who publish at once take turns.
  await tx.selectFrom('brands').select('id').where('id', '=', brandId).forNoKeyUpdate().execute();
  const former = await tx
    .updateTable('articles')
    .set({ published: false })
    .where((row) => row.and({ brandId, kind, published: true }))
    .returning(['id', 'brandId'])
    .executeTakeFirst();
  if (former) await log(tx, actor, former, { action: 'UPDATED', fields: ['published'] }, now);
}

async function lockArticle(tx: Tx, actor: Actor, id: number): Promise<Reference> {
  const own = tx.selectFrom('articles').select(['id', 'brandId']).where(brandInReach(actor, 'brandId'));
  const article = await own.where('id', '=', id).forUpdate().executeTakeFirst();
  if (!article) throw notFound('article');
  return article;
}

/** Returns its id. */
export async function addArticle(tx: Tx, actor: Actor, form: NewArticle, now: Date): Promise<number> {
  const { id: brandId } = await actorBrand(tx, actor, form.brand);
  const fields = patched({ ...BLANK, kind: form.kind }, form, now);
  await check(tx, brandId, fields, BLANK, now);
  if (isPage(fields.kind) && fields.published) await withdrawPage(tx, actor, brandId, fields.kind, now);
  const insert = tx.insertInto('articles').values({ brandId, ...columnsOf(fields, now) });
  const { id } = await insert.returning('id').executeTakeFirstOrThrow();
  await replaceTexts(tx, id, fields.texts);
  await log(tx, actor, { id, brandId }, { action: 'CREATED' }, now);
  return id;
}

export async function changeArticle(tx: Tx, actor: Actor, id: number, patch: ArticlePatch, now: Date): Promise<void> {
  const article = await lockArticle(tx, actor, id);
  const before = await readSource(tx, actor, id, now);
  const after = patched(before, patch, now);
  const fields = changedFields(before, after);
  if (fields.length === 0) return;

  await check(tx, article.brandId, after, before, now);
  const replacesPage = isPage(after.kind) && after.published && !before.published;
  if (replacesPage) await withdrawPage(tx, actor, article.brandId, after.kind, now);
  await tx.updateTable('articles').set(columnsOf(after, now)).where('id', '=', id).execute();
  if (fields.includes('texts')) await replaceTexts(tx, id, after.texts);
  await log(tx, actor, article, { action: 'UPDATED', fields }, now);
}

export async function deleteArticle(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const article = await lockArticle(tx, actor, id);
  await detach(tx, aboutArticle(id));
  await tx.deleteFrom('articles').where('id', '=', id).execute();
  await log(tx, actor, article, { action: 'DELETED' }, now);
}

export async function beforeFileChange(tx: Tx, actor: Actor, id: number, _change: string, now: Date): Promise<void> {
  const article = await lockArticle(tx, actor, id);
  await tx.updateTable('articles').set({ updatedAt: now }).where('id', '=', id).execute();
  await log(tx, actor, article, { action: 'UPDATED', fields: ['files'] }, now);
}
