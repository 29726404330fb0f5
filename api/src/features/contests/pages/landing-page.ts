import { countryName } from '../../../core/countries.ts';
import { groupBy } from '../../../platform/batches.ts';
import { type Html, html } from '../../../platform/html.ts';
import { formatMoney } from '../../ledger/amounts.ts';
import type { Prize, Winner } from '../schemas.ts';
import { dayOf, layout, pathOf, section, type Visit } from './layout.ts';
import { regionColor } from './region-map.ts';

export const regionTitle = (name: string, index: number): Html =>
  html`<span class="dot" style="background: ${regionColor(index)}"></span>${name}`;

export const mapOf = (visit: Visit): Html =>
  html`<img class="map" src="${pathOf(visit, '/regions.svg')}" alt="${visit.text('regions.map')}">`;

function rules(visit: Visit, products: string[]): Html {
  const { contest, language, text } = visit;
  const { kind, installedFrom, installedTo, timeZone } = contest;
  const lines = [
    text(`rule.${kind}`),
    products.length > 0 && text('rule.products', { products: new Intl.ListFormat(language).format(products) }),
    installedFrom && text('rule.installedFrom', { date: dayOf(visit, installedFrom) }),
    installedTo && text('rule.installedTo', { date: dayOf(visit, installedTo) }),
    text('rule.deadline', { date: dayOf(visit, contest.endsOn), timeZone }),
    text(`ties.${kind}`),
  ];
  return section(text('rules'), html`<ul>${lines.map((line) => (line ? html`<li>${line}</li>` : null))}</ul>`);
}

function prizes({ contest, language, text }: Visit): Html {
  const row = ({ name, value }: Prize, index: number): Html =>
    html`<tr><td>${index + 1}</td><td>${name}</td><td class="figure">${value && formatMoney(value, language)}</td></tr>`;
  const note = html`<p class="muted">${text(`prizes.${contest.kind}`)}</p>`;
  return section(text('prizes'), html`<table>${contest.prizes.map(row)}</table>${note}`);
}

function regions(visit: Visit): Html {
  const { contest, language, text } = visit;
  const legend = contest.regions.map(({ name, countries }, index) => {
    const names = countries.map((code) => countryName(code, language)).sort(new Intl.Collator(language).compare);
    return html`<h3>${regionTitle(name, index)}</h3><div class="muted">${names.join(', ')}</div>`;
  });
  return section(text('regions'), html`<div class="split">${mapOf(visit)}<div>${legend}</div></div>`);
}

function winners({ contest, text }: Visit, all: Winner[]): Html {
  const row = ({ position, installer, entry, prize }: Winner): Html =>
    html`<tr><td>${position}</td><td>${installer.name}${entry && html`: ${entry.name}`}<small class="muted">${prize.name}</small></td></tr>`;
  const categories = [...groupBy(all, ({ category }) => category)].map(([category, own]) => {
    const title = contest.kind === 'AWARD' ? text(`type.${category}`) : category;
    return html`<div><h3>${title}</h3><table>${own.map(row)}</table></div>`;
  });
  return section(text('winners'), html`<div class="split">${categories}</div>`);
}

export function landingPage(visit: Visit, facts: { products: string[]; winners: Winner[] }): string {
  const { contest, brand, text } = visit;
  const { kind } = contest;
  const portalPage = `/portal/contest/${contest.id}?brand=${brand.slug}`;
  return layout(visit, {
    title: contest.name,
    image: contest.image,
    links: html`${contest.status === 'OPEN' ? html`<a class="button" href="${portalPage}">${text(`takePart.${kind}`)}</a>` : null}
      ${kind === 'SWEEPSTAKE' ? html`<a href="${pathOf(visit, '/ranking')}">${text('ranking')}</a>` : null}`,
    content: html`${facts.winners.length > 0 ? winners(visit, facts.winners) : null}
      ${section(text('about'), html`<p class="written">${contest.description}</p>`)}
      <div class="split">${rules(visit, facts.products)}${contest.prizes.length > 0 ? prizes(visit) : null}</div>
      ${kind === 'SWEEPSTAKE' ? regions(visit) : null}
      ${section(text('terms'), html`<p class="written muted">${contest.terms}</p>`)}`,
  });
}
