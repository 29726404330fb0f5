import type { Texts } from '../../core/brand-texts.ts';
import { directionOf } from '../../core/languages.ts';
import { type Html, html } from '../../platform/html.ts';
import { COVERS } from './settings.ts';
import { type CertificateRow, certificateNumber } from './tables.ts';
import { describeTerms } from './warranty-terms.ts';
import { type Wording, wordingOf } from './wording.ts';

/** All that anyone with the link may see. It has no person, no address and no serial. */
export const PUBLIC_COLUMNS = [
  'projectId',
  'version',
  'status',
  'country',
  'installationDate',
  'panelCount',
  'panelWatts',
  'terms',
  'issuedAt',
  'endedAt',
] as const;
type PublicFacts = Pick<CertificateRow, (typeof PUBLIC_COLUMNS)[number]>;

export interface Verification {
  language: string;
  brandId: number;
  certificate?: PublicFacts;
  brand?: { name: string; color: string };
  /** By the keys of their labels. */
  links: Record<string, string | null>;
}

const TICK = 'm7 12.5 3.5 3.5 6.5-7.5';
const CROSS = 'm8 8 8 8m0-8-8 8';
const LOOKS = {
  VALID: { color: '#17753b', mark: TICK },
  SUPERSEDED: { color: '#8a5a00', mark: 'M12 7v6m0 4v.01' },
  REVOKED: { color: '#b42318', mark: CROSS },
  UNKNOWN: { color: '#b42318', mark: CROSS },
};

const fact = (label: string, value: string): Html => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;

function factsOf(certificate: PublicFacts, { text, day, years, size, number, country }: Wording): Html {
  const identity = [
    fact(text('number'), certificateNumber(certificate)),
    fact(text('issued'), day(certificate.issuedAt)),
  ];
  if (certificate.status !== 'VALID') return html`<dl>${identity}</dl>`;
  const terms = describeTerms(certificate).map((own) => {
    const covers = COVERS.map((name) => {
      const { years: count, until } = own[name];
      return fact(text(name), until ? `${years(count)}, ${text('until', { date: day(until) })}` : text('notIncluded'));
    });
    return html`<h2>${own.family ?? text('panels')}</h2><dl>${covers}</dl>`;
  });
  const panels = text('panelCount', { count: number(certificate.panelCount) });
  return html`<dl>${identity}
    ${fact(text('installationDate'), day(certificate.installationDate))}
    ${fact(text('system'), `${size(certificate.panelWatts)} · ${panels}`)}
    ${fact(text('country'), country(certificate.country))}</dl>${terms}`;
}

export function verifyHtml({ certificate, brand, links }: Verification, texts: Texts): string {
  const wording = wordingOf(texts, certificate?.country);
  const { language, text, day } = wording;
  const status = certificate?.status ?? 'UNKNOWN';
  const { color, mark } = LOOKS[status];
  const values = { brand: brand?.name ?? '', date: certificate?.endedAt ? day(certificate.endedAt) : '' };
  const footer = Object.entries(links).map(
    ([key, url]) => url && html`<a href="${url}" rel="noreferrer">${text(key)}</a>`,
  );
  return html`<!doctype html>
<html lang="${language}" dir="${directionOf(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${text(`verify.${status}`)}</title>
<style>
  body { max-width: 560px; margin: auto; padding: 16px; background: #f4f5f6; color: #1f272b; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
  header { padding: 16px 0; font-size: 18px; font-weight: 700; text-align: center }
  main { padding: 28px 24px 12px; border-top: 4px solid ${brand?.color ?? color}; border-radius: 12px; background: #fff }
  svg { display: block; width: 64px; margin: auto }
  h1 { margin: 12px 0 4px; color: ${color}; font-size: 24px; line-height: 1.25; text-align: center }
  h2 { margin: 24px 0 4px; font-size: 16px }
  p { margin: 0 0 20px; color: #4c575d; text-align: center }
  dl { margin: 0 0 12px }
  dl div { display: flex; flex-wrap: wrap; justify-content: space-between; column-gap: 16px; padding: 8px 0; border-top: 1px solid #e3e6e8 }
  dt, a { color: #4c575d }
  dd { margin: 0 }
  footer { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px 20px; padding: 20px 0; font-size: 14px }
</style>
</head>
<body>
<header>${brand?.name ?? text('title')}</header>
<main>
<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="12" fill="${color}"/><path d="${mark}" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>
<h1>${text(`verify.${status}`)}</h1>
<p>${text(`verify.${status}.text`, values)}</p>
${certificate ? factsOf(certificate, wording) : null}
</main>
<footer>${footer}</footer>
</body>
</html>`.source;
}
