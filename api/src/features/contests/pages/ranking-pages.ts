import { z } from 'zod';
import { countryName } from '../../../core/countries.ts';
import { country, flag, line, numeric } from '../../../http/fields.ts';
import { type Html, html } from '../../../platform/html.ts';
import { type Entry, type EntryFile, installationType } from '../awards/schemas.ts';
import type { PublicStanding } from '../sweepstakes/schemas.ts';
import { mapOf, regionTitle } from './landing-page.ts';
import { kwpOf, layout, pathOf, section, type Visit } from './layout.ts';

export const ENTRIES_PER_PAGE = 10;

/** A form sends its empty fields too, so what cannot be read is no filter. */
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

export const rankingQuery = z.object({
  secret: z.string().catch(''),
  q: lenient(line(100)),
  installationType: lenient(installationType),
  country: lenient(country),
  notRated: lenient(flag),
  page: numeric(z.int().min(1).max(100_000)).catch(1),
});
type RankingQuery = z.infer<typeof rankingQuery>;

const rankingPage = (visit: Visit, content: Html): string =>
  layout(visit, {
    title: `${visit.contest.name}: ${visit.text('ranking')}`,
    links: html`<a href="${pathOf(visit)}">${visit.text('about')}</a>`,
    content,
  });

export function sweepstakeRankingPage(visit: Visit, leaders: PublicStanding[]): string {
  const { contest, language, text } = visit;
  const row = (standing: PublicStanding): Html => html`<tr><td>${standing.position}</td>
    <td>${standing.installer.name}<small class="muted">${countryName(standing.country, language)}</small></td>
    <td class="figure">${kwpOf(visit, standing.score)}</td></tr>`;
  const head = html`<tr><th>${text('position')}</th><th>${text('installer')}</th><th class="figure">${text('score')}</th></tr>`;
  const tables = contest.regions.map(({ name }, index) => {
    const rows = leaders.filter(({ region }) => region === name).map(row);
    const table =
      rows.length > 0 ? html`<table>${head}${rows}</table>` : html`<p class="muted">${text('noScores')}</p>`;
    return section(regionTitle(name, index), table);
  });
  const note = html`<p class="muted">${text('rule.SWEEPSTAKE')} ${text('ties.SWEEPSTAKE')}</p>`;
  const aside = html`<div>${section(text('regions'), [mapOf(visit), note])}</div>`;
  return rankingPage(visit, html`<div class="split">${aside}<div class="stack">${tables}</div></div>`);
}

export function secretPage(visit: Visit, wasWrong: boolean): string {
  const { text } = visit;
  const form = html`<form><label>${text('secret')}<input type="search" name="secret" required autocomplete="off"></label>
    <button class="button">${text('secret.open')}</button></form>
    <p class="muted">${text(wasWrong ? 'secret.wrong' : 'secret.needed')}</p>`;
  return rankingPage(visit, html`<section>${form}</section>`);
}

function filters({ language, text, commonText }: Visit, query: RankingQuery, countries: string[]): Html {
  const select = (name: 'installationType' | 'country', options: string[][]): Html =>
    html`<label>${text(name)}<select name="${name}">${[['', commonText('all')], ...options].map(
      ([value = '', label = '']) =>
        html`<option value="${value}" ${value === query[name] ? 'selected' : ''}>${label}</option>`,
    )}</select></label>`;
  const types = installationType.options.map((type) => [type, text(`type.${type}`)]);
  const places = countries.map((code) => [code, countryName(code, language)]);
  return html`<section><form>
    <input type="hidden" name="secret" value="${query.secret}">
    ${select('installationType', types)}${select('country', places)}
    <label>${text('entries.search')}<input type="search" name="q" maxlength="100" value="${query.q ?? ''}"></label>
    <label class="tick"><input type="checkbox" name="notRated" value="true" ${query.notRated ? 'checked' : ''}>${text('notRated')}</label>
    <button class="button">${text('page.show')}</button>
    </form><p class="muted">${text('ties.AWARD')}</p></section>`;
}

function entrySection(visit: Visit, entry: Entry): Html {
  const { language, text } = visit;
  const media = ({ url, format }: EntryFile): Html =>
    html`<figure>${
      format.startsWith('video/')
        ? html`<video src="${url}" controls preload="metadata" aria-label="${entry.name}"></video>`
        : html`<img src="${url}" loading="lazy" alt="${entry.name}">`
    }<figcaption><a href="${url}">${text('file.open')}</a></figcaption></figure>`;
  const rating = entry.rating
    ? text('rating.summary', { stars: entry.rating.toLocaleString(language), number: entry.ratingCount ?? 0 })
    : text('rating.none');
  const place = [entry.city, entry.country && countryName(entry.country, language)].filter(Boolean).join(', ');
  const facts = [entry.installer.name, text(`type.${entry.installationType}`), kwpOf(visit, entry.systemSize), place];
  return section(
    entry.position ? `${entry.position}. ${entry.name}` : entry.name,
    html`<div><b>${rating}</b></div><div class="muted">${facts.join(' · ')}</div>
      <div class="split">${entry.files.map(media)}</div><p class="written">${entry.description}</p>`,
  );
}

export function awardRankingPage(
  visit: Visit,
  query: RankingQuery,
  { entries, total, countries }: { entries: Entry[]; total: number; countries: string[] },
): string {
  const { text } = visit;
  function pageLink(page: number, label: string): Html | null {
    if (page < 1 || (page - 1) * ENTRIES_PER_PAGE >= total) return null;
    const given = Object.entries({ ...query, page }).filter(([, value]) => value);
    return html`<a href="?${new URLSearchParams(given.map(([name, value]): [string, string] => [name, `${value}`])).toString()}">${label}</a>`;
  }
  const list = entries.map((entry) => entrySection(visit, entry));
  return rankingPage(
    visit,
    html`${filters(visit, query, countries)}${list.length > 0 ? list : html`<section>${text('page.nothing')}</section>`}
      <div>${pageLink(query.page - 1, visit.commonText('list.previous'))} ${pageLink(query.page + 1, visit.commonText('list.next'))}</div>`,
  );
}
