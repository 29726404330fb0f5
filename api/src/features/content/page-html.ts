import { brandSettings } from '../../core/brand-settings.ts';
import type { Brand } from '../../core/brands.ts';
import type { SettingReader } from '../../core/settings.ts';
import { ALWAYS_FORBIDDEN } from '../../http/security-headers.ts';
import { Html, html } from '../../platform/html.ts';
import type { PublicPage } from './schemas.ts';

export const PAGE_POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; ${ALWAYS_FORBIDDEN}`;

const ownName = (language: string): string =>
  new Intl.DisplayNames([language, 'en'], { type: 'language' }).of(language) ?? language;

function languageLinks({ language, languages }: PublicPage): Html[] {
  const others = languages.filter((code) => code !== language);
  return others.map((code) => html`<a href="?language=${code}" lang="${code}" hreflang="${code}">${ownName(code)}</a>`);
}

/** `pages` are all of the brand's, for the footer. */
export function pageHtml(page: PublicPage, pages: PublicPage[], brand: Brand, setting: SettingReader): string {
  const others = pages
    .filter(({ kind }) => kind !== page.kind)
    .map(
      ({ url, language, title }) => html`<a href="${url}?language=${page.language}" lang="${language}">${title}</a>`,
    );
  return html`<!doctype html>
<html lang="${page.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${page.title} · ${brand.name}</title>
<style>
  body { max-width: 760px; margin: auto; padding: 16px; background: #f4f5f6; color: #1f272b; font: 16px/1.6 system-ui, sans-serif; overflow-wrap: anywhere }
  header, footer { display: flex; flex-wrap: wrap; align-items: baseline; gap: 8px 20px; padding: 16px 0; font-size: 14px }
  header > :first-child { margin-inline-end: auto; color: inherit; font-size: 18px; font-weight: 700; text-decoration: none }
  main { padding: 12px clamp(16px, 5vw, 40px) 24px; border-top: 4px solid ${setting(brandSettings.primaryColor)}; border-radius: 12px; background: #fff }
  h1, h2, h3 { line-height: 1.25 }
  h2 { margin-top: 32px; font-size: 20px }
  a { color: #3d474c }
  img { max-width: 100% }
  pre { white-space: pre-wrap }
  table { display: block; overflow-x: auto; overflow-wrap: normal; border-collapse: collapse }
  th, td { padding: 6px 12px; border: 1px solid #e3e6e8; text-align: start }
</style>
</head>
<body>
<header><a href="/${brand.slug}">${brand.name}</a>${languageLinks(page)}</header>
<main dir="auto"><h1>${page.title}</h1>${new Html(page.html)}</main>
<footer>${others}</footer>
</body>
</html>`.source;
}
