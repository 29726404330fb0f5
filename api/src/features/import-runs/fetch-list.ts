import type { Config } from '../../config.ts';
import { checkOutsideUrl, fetchOutside } from '../../platform/outside-url.ts';
import { Problem } from '../../platform/problem.ts';
import { LIMITS } from '../../platform/spreadsheets/table.ts';

const SECONDS = 50;
const SHEET_PAGE =
  /^\/spreadsheets(?:\/u\/\d+)?\/d\/(e\/)?([\w-]+)(?:\/(?:edit|view|preview|htmlview|pubhtml)\b.*|\/)?$/;
const WEB_PAGE = /^\s*<(!doctype|!--|html|head|body|meta|script)/i;

/** The link that people copy from Google Sheets leads to a web page. This is the same tab as CSV. */
export function downloadUrl(link: URL): string {
  const [, isPublished, sheet] = (link.hostname === 'docs.google.com' && SHEET_PAGE.exec(link.pathname)) || [];
  if (!sheet) return link.href;
  const path = isPublished ? `e/${sheet}/pub?output=csv` : `${sheet}/export?format=csv`;
  const url = new URL(`https://docs.google.com/spreadsheets/d/${path}`);
  for (const name of ['gid', 'resourcekey']) {
    const value = new URLSearchParams(link.hash.slice(1)).get(name) ?? link.searchParams.get(name);
    if (value) url.searchParams.set(name, value);
  }
  return url.href;
}

export async function fetchList(config: Config, link: string): Promise<Buffer> {
  const url = downloadUrl(checkOutsideUrl(config, link));
  const bytes = await fetchOutside(config, url, { megabytes: LIMITS.fileMegabytes, seconds: SECONDS });
  // The content decides, since many scripts call their CSV `text/html`.
  if (!WEB_PAGE.test(bytes.toString('utf8', 0, 1000))) return bytes;
  throw new Problem(422, 'not_a_list', 'The address answered with an HTML page.');
}
