import { brandSettings } from '../../core/brand-settings.ts';
import type { Brand } from '../../core/brands.ts';
import { countryName } from '../../core/countries.ts';
import { LANGUAGES } from '../../core/languages.ts';
import type { SettingReader } from '../../core/settings.ts';
import type { Translate } from '../../core/texts.ts';
import { PUBLIC_FILES_PATH } from '../../platform/files/public-files.ts';
import { Html, html } from '../../platform/html.ts';
import type { ListedStore } from '../search/schemas.ts';
import { hoursHtml } from './hours-html.ts';
import { addressLines, directionsUrl, mailUrl, pagePath, phoneUrl, webUrl } from './links.ts';
import { localBusiness } from './local-business.ts';
import { PAGE_SCRIPT } from './script.ts';
import { pageStyle } from './style.ts';

export interface Visit {
  site: string;
  brand: Brand;
  setting: SettingReader;
  language: string;
  text: Translate;
}

const ICONS = {
  message: 'M4 5h16v12H9l-5 4z',
  phone: 'M5 4h4l2 5-2.5 1.5a11 11 0 0 0 5 5L15 13l5 2v4a2 2 0 0 1-2 2A16 16 0 0 1 3 6a2 2 0 0 1 2-2',
  route: 'M5 20v-7a4 4 0 0 1 4-4h11m-5-5 5 5-5 5',
  place: 'M12 21s7-6 7-11a7 7 0 0 0-14 0c0 5 7 11 7 11M10 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  mail: 'M3 6h18v13H3zm0 1 9 7 9-7',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18',
};
const LEGAL_LINKS = {
  imprint: brandSettings.imprintUrl,
  privacy: brandSettings.privacyUrl,
  terms: brandSettings.termsUrl,
};

const icon = (name: keyof typeof ICONS): Html =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

function frame(
  { brand, setting, language, text }: Visit,
  parts: { head: Html; main: Html; footer?: Html; storeId?: number },
): string {
  const legal = Object.entries(LEGAL_LINKS).map(([name, link]) => {
    const url = setting(link);
    return url && html`<a href="${url}">${text(name)}</a>`;
  });
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${parts.head}
<style>${pageStyle(setting(brandSettings.primaryColor), setting(brandSettings.secondaryColor))}</style>
</head>
<body data-brand="${brand.slug}" data-store="${parts.storeId ?? null}">
<header><div><b>${brand.name}</b><a href="/${brand.slug}">${text('allDealers')}</a></div></header>
<main>${parts.main}</main>
<footer>${parts.footer ?? null}<p>${legal}</p></footer>
</body>
</html>`.source;
}

/** A photo on another server stays out: showing it would tell that server of the visitor. */
function introduction(store: ListedStore, tagline: string, locatorPath: string, text: Translate): Html {
  const { tier, openNow, phone, image } = store;
  const badges = [
    tier && html`<li class="tier">${tier.name}</li>`,
    openNow === null
      ? null
      : html`<li class="${openNow ? 'open' : null}">${text(openNow ? 'openNow' : 'closedNow')}</li>`,
  ];
  return html`<section class="lead">
    ${image?.startsWith(PUBLIC_FILES_PATH) ? html`<img src="${image}" alt="">` : null}
    <h1>${store.displayname}</h1>
    <p>${tagline}</p>
    ${badges.some(Boolean) ? html`<ul class="chips">${badges}</ul>` : null}
    <div class="actions">
      ${store.contactable ? html`<a id="contact" href="${locatorPath}">${icon('message')}${text('sendMessage')}</a>` : null}
      ${phone && html`<a href="${phoneUrl(phone)}" data-count="CALL">${icon('phone')}${text('call')}</a>`}
      <a href="${directionsUrl(store)}" data-count="DIRECTIONS" target="_blank" rel="noreferrer">${icon('route')}${text('directions')}</a>
    </div></section>`;
}

function contact(store: ListedStore, locatorPath: string, language: string, text: Translate): Html {
  const { phone, email, address } = store;
  const homepage = webUrl(store.homepage);
  const lines = [...addressLines(address), countryName(address.country, language)].map((line) => html`${line}<br>`);
  return html`<section><h2>${text('contact')}</h2><address>
    <p>${icon('place')}<span>${lines}<a href="${locatorPath}">${text('onMap')}</a></span></p>
    ${phone && html`<a href="${phoneUrl(phone)}" data-count="CALL">${icon('phone')}<bdi>${phone}</bdi></a>`}
    ${email && html`<a href="${mailUrl(email)}">${icon('mail')}${email}</a>`}
    ${homepage ? html`<a href="${homepage.href}" data-count="WEBSITE" target="_blank" rel="noopener">${icon('globe')}${homepage.hostname.replace(/^www\./, '')}</a>` : null}
    </address></section>`;
}

function about({ description, categories, services }: ListedStore, text: Translate): Html | null {
  const terms = [...categories, ...services].map(({ name }) => html`<li>${name}</li>`);
  if (!description && terms.length === 0) return null;
  return html`<section class="about"><h2>${text('about')}</h2>
    ${description && html`<p>${description}</p>`}
    ${terms.length > 0 ? html`<ul class="chips">${terms}</ul>` : null}</section>`;
}

/** `chosenLanguage` is the one that the address names, if it names one. */
export function storeHtml(page: Visit, store: ListedStore, chosenLanguage: string | undefined, now: Date): string {
  const { site, brand, language, text } = page;
  const { orgunitID, displayname, address } = store;
  const pathIn = (code?: string): string => pagePath(orgunitID, displayname, brand, code);
  const url = site + pathIn(chosenLanguage);
  const locatorPath = `/${brand.slug}?dl_store=${orgunitID}`;
  const tagline = text('tagline', { brand: brand.name, place: address.city ?? countryName(address.country, language) });
  const summary = `${tagline}. ${addressLines(address).join(', ')}`;
  const image = webUrl(store.image, site);

  const head = html`<title>${displayname} · ${tagline}</title>
<meta name="description" content="${summary}">
<meta property="og:title" content="${displayname}">
<meta property="og:description" content="${summary}">
<meta property="og:url" content="${url}">
${image ? html`<meta property="og:image" content="${image.href}">` : null}
<link rel="canonical" href="${url}">
<link rel="alternate" hreflang="x-default" href="${site + pathIn()}">
${LANGUAGES.map((code) => html`<link rel="alternate" hreflang="${code}" href="${site + pathIn(code)}">`)}
<script type="application/ld+json">${localBusiness(store, brand.name, url)}</script>
<script type="module">${new Html(PAGE_SCRIPT)}</script>
${store.contactable ? html`<script src="/widget.js" async></script>` : null}`;
  const main = html`${introduction(store, tagline, locatorPath, text)}${contact(store, locatorPath, language, text)}
    ${hoursHtml(store, `${language}-${address.country}`, text, now)}${about(store, text)}`;
  const languages = LANGUAGES.map((code) => {
    const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
    return html`<a href="${pathIn(code)}" lang="${code}" aria-current="${`${code === language}`}">${name}</a>`;
  });
  return frame(page, {
    head,
    main,
    storeId: orgunitID,
    footer: html`<nav aria-label="${text('language')}">${languages}</nav>`,
  });
}

export function missingHtml(page: Visit): string {
  const { text } = page;
  return frame(page, {
    head: html`<title>${text('missing')}</title>`,
    main: html`<section class="lead"><h1>${text('missing')}</h1><p>${text('missing.text')}</p>
      <div class="actions"><a href="/${page.brand.slug}">${icon('place')}${text('allDealers')}</a></div></section>`,
  });
}
