import { brandSettings } from '../../../core/brand-settings.ts';
import type { Brand } from '../../../core/brands.ts';
import type { SettingReader } from '../../../core/settings.ts';
import type { Translate } from '../../../core/texts.ts';
import { ALWAYS_FORBIDDEN } from '../../../http/security-headers.ts';
import type { CalendarDate } from '../../../platform/clock.ts';
import { type Html, html } from '../../../platform/html.ts';
import { inkOn } from '../../../platform/pdf/colors.ts';
import type { FoundContest } from '../find-contests.ts';

/** What each of a contest's public pages is made from. */
export interface Visit {
  contest: FoundContest;
  brand: Brand;
  setting: SettingReader;
  language: string;
  text: Translate;
  commonText: Translate;
}

export const POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; media-src 'self'; form-action 'self'; ${ALWAYS_FORBIDDEN}`;

export const pathOf = ({ contest }: Visit, rest = ''): string => `/contests/${contest.slug}${rest}`;

export const dayOf = ({ language }: Visit, date: CalendarDate): string =>
  new Date(date).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });

export const kwpOf = ({ language }: Visit, size: number): string => `${size.toLocaleString(language)}\u00a0kWp`;

export const section = (title: string | Html, content: Html | Html[]): Html =>
  html`<section><h2>${title}</h2>${content}</section>`;

const STYLE = html`
  * { box-sizing: border-box }
  body { margin: 0; background: #f4f5f6; color: #1f272b; font: 16px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
  header { background: var(--dark); color: var(--on-dark); border-bottom: 6px solid var(--brand) }
  header > div, main, footer { max-width: 1040px; margin: auto; padding: 24px 16px }
  header > div { display: flex; flex-wrap: wrap; align-items: center; gap: 24px 40px; padding-block: 40px }
  header > div > div { flex: 1 1 320px }
  header img { flex: 1 1 320px; min-width: 0; max-height: 300px; border-radius: 12px; object-fit: cover }
  header p { margin: 0 }
  h1 { margin: 4px 0 8px; font-size: clamp(28px, 5vw, 42px); line-height: 1.15; letter-spacing: -.02em }
  h2 { margin: 0 0 12px; font-size: 20px; line-height: 1.3 }
  h3 { margin: 16px 0 0; font-size: 16px }
  a { color: inherit }
  nav { display: flex; flex-wrap: wrap; align-items: center; gap: 12px 20px; margin-top: 20px }
  main, .stack { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 20px }
  .split { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); gap: 20px }
  section { padding: 24px; border-radius: 12px; background: #fff }
  section p { margin: 8px 0 0 }
  .written { white-space: pre-line }
  .muted, th, footer { color: #4c575d }
  .button { padding: 10px 20px; border: 0; border-radius: 8px; background: var(--brand); color: var(--on-brand); font: inherit; font-weight: 600; text-decoration: none; cursor: pointer }
  .dot { display: inline-block; width: 14px; height: 14px; margin-right: 8px; border-radius: 50% }
  .map { width: 100%; border-radius: 12px }
  ul { margin: 0; padding-left: 20px }
  table { width: 100%; border-collapse: collapse }
  th { font-size: 14px; font-weight: 400; text-align: start }
  th, td { padding: 8px 12px 8px 0; border-bottom: 1px solid #e3e6e8; vertical-align: top }
  tr > :first-child { width: 1%; white-space: nowrap }
  td:first-child { font-weight: 700 }
  .figure { padding-right: 0; text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums }
  small { display: block }
  form { display: flex; flex-wrap: wrap; align-items: end; gap: 12px 16px }
  label { display: grid; flex: 1 1 160px; font-size: 14px }
  label.tick { display: flex; flex: none; align-items: center; gap: 6px; height: 44px }
  select, [type=search] { width: 100%; height: 44px; padding: 0 8px; border: 1px solid #8d989e; border-radius: 8px; background: #fff; font: inherit }
  figure { margin: 16px 0 0; font-size: 14px }
  figure img, video { display: block; width: 100%; aspect-ratio: 3 / 2; border-radius: 8px; background: #1f272b; object-fit: contain }
  footer { display: flex; flex-wrap: wrap; gap: 8px 20px; padding-top: 0; font-size: 14px }`;

interface Page {
  title: string;
  /** Under the title. */
  links: Html;
  image?: string | null;
  content: Html;
}

/** A whole page, which needs no script. */
export function layout(visit: Visit, { title, links, image, content }: Page): string {
  const { contest, brand, setting, language, text } = visit;
  const [primary, secondary] = [setting(brandSettings.primaryColor), setting(brandSettings.secondaryColor)];
  const legal = { imprint: setting(brandSettings.imprintUrl), privacy: setting(brandSettings.privacyUrl) };
  const period = text('period', { from: dayOf(visit, contest.startsOn), to: dayOf(visit, contest.endsOn) });
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title} · ${brand.name}</title>
<style>:root { --brand: ${primary}; --on-brand: ${inkOn(primary)}; --dark: ${secondary}; --on-dark: ${inkOn(secondary)} }${STYLE}</style>
</head>
<body>
<header><div>
<div><p><b>${brand.name}</b></p><h1>${title}</h1><p>${period} · ${text(`status.${contest.status}`)}</p><nav>${links}</nav></div>
${image ? html`<img src="${image}" alt="">` : null}
</div></header>
<main>${content}</main>
<footer>${Object.entries(legal).map(([name, url]) => url && html`<a href="${url}">${visit.commonText(`footer.${name}`)}</a>`)}</footer>
</body>
</html>`.source;
}
