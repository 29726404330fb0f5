import { type Config, publicUrl } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import type { Brand } from '../../core/brands.ts';
import { loadSettings, type Setting, type SettingReader } from '../../core/settings.ts';
import type { Db } from '../../platform/database/db.ts';
import { articlesIn } from './find-articles.ts';
import { renderMarkdown } from './markdown.ts';
import type { PublicPage } from './schemas.ts';
import { PAGE_KINDS, type PageKind } from './tables.ts';

export const pagePath = (brandSlug: string, kind: string): string => `/-/pages/${brandSlug}/${kind.toLowerCase()}`;

export async function findPages(
  db: Db,
  config: Config,
  brand: Brand,
  { language, kind }: { language: string; kind?: PageKind },
): Promise<PublicPage[]> {
  const rows = await articlesIn(db, language)
    .select('text.body')
    .where('brandId', '=', brand.id)
    .where('published', '=', true)
    .where('kind', 'in', kind ? [kind] : PAGE_KINDS)
    .orderBy('kind')
    .$narrowType<{ kind: PageKind }>()
    .execute();
  return rows.map((row) => ({
    kind: row.kind,
    url: publicUrl(config) + pagePath(brand.slug, row.kind),
    language: row.language,
    languages: row.languages,
    title: row.title,
    html: renderMarkdown(row.body),
    updatedAt: row.updatedAt.toISOString(),
  }));
}

const publishedPages = (db: Db, brandId: number) =>
  db
    .selectFrom('articles')
    .innerJoin('brands', 'brands.id', 'brandId')
    .select(['kind', 'slug'])
    .where('brandId', '=', brandId)
    .where('published', '=', true)
    .where('kind', 'in', PAGE_KINDS)
    .execute();

const PAGE_OF_LINK = new Map<Setting, PageKind>([
  [brandSettings.imprintUrl, 'IMPRINT'],
  [brandSettings.privacyUrl, 'PRIVACY'],
  [brandSettings.termsUrl, 'TERMS'],
]);

/** A brand's settings, in which a legal link that it has not set leads to its own page, if that is published. */
export async function settingsWithPages(
  db: Db,
  config: Config,
  brandId: number,
  loaded?: SettingReader,
): Promise<SettingReader> {
  const stored = loaded ?? (await loadSettings(db, brandId));
  const pages = await publishedPages(db, brandId);
  return <Value>(setting: Setting<Value>) => {
    const page = pages.find(({ kind }) => kind === PAGE_OF_LINK.get(setting));
    return page
      ? (stored(setting) ?? (`${publicUrl(config)}${pagePath(page.slug, page.kind)}` as Value))
      : stored(setting);
  };
}
