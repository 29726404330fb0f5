import { type Config, publicUrl } from '../config.ts';
import { html } from '../platform/html.ts';
import type { NewMail } from '../platform/mail/tables.ts';
import { brandSettings } from './brand-settings.ts';
import type { Brand } from './brands.ts';
import { directionOf } from './languages.ts';
import type { SettingReader } from './settings.ts';

export interface MailContent {
  language: string;
  subject: string;
  intro: string;
  /** Label and value. A fact without a value is left out. */
  facts: [string, string | null | undefined][];
  quote?: string;
  action?: { label: string; url: string };
  closing: string;
}

/** A mail in a brand's name and colours, as text and as HTML. */
export function brandMail(
  config: Config,
  brand: Brand,
  setting: SettingReader,
  content: MailContent,
): Omit<NewMail, 'to'> {
  const { language, subject, intro, quote, action, closing } = content;
  const facts = content.facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
  const address = setting(brandSettings.mailSender) ?? `no-reply@${new URL(publicUrl(config)).hostname}`;

  const direction = directionOf(language);
  const [start, end] = direction === 'rtl' ? ['right', 'left'] : ['left', 'right'];
  const rows = facts.map(
    ([label, value]) => html`<tr>
      <th align="${start}" valign="top" style="padding:4px 0;padding-${end}:16px;color:#5b666c;font-weight:400">${label}</th>
      <td style="padding:4px 0">${value}</td></tr>`,
  );
  const page = html`<!doctype html><html lang="${language}"><head><meta charset="utf-8"><title>${subject}</title></head>
    <body style="margin:0;padding:24px;background:#f4f5f6;color:#1f272b;font:16px/1.5 system-ui,sans-serif">
    <div dir="${direction}" style="max-width:560px;margin:auto;padding:24px;background:#fff;border-top:4px solid ${setting(brandSettings.primaryColor)}">
    <p style="margin-top:0;font-weight:700">${brand.name}</p>
    <p>${intro}</p>
    <table>${rows}</table>
    ${quote ? html`<p style="padding:16px;background:#f4f5f6;white-space:pre-wrap">${quote}</p>` : null}
    ${action ? html`<p><a href="${action.url}" style="display:inline-block;padding:12px 20px;border-radius:8px;background:#1f272b;color:#fff;text-decoration:none">${action.label}</a></p>` : null}
    <p style="margin-bottom:0;color:#5b666c">${closing}</p>
    </div></body></html>`;

  const factLines = facts.map(([label, value]) => `${label}: ${value}`).join('\n');
  return {
    brandId: brand.id,
    from: { name: brand.name, address },
    subject,
    text: [intro, factLines, quote, action && `${action.label}:\n${action.url}`, closing].filter(Boolean).join('\n\n'),
    html: page.source,
  };
}
