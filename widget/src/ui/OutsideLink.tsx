import type { ComponentChildren, VNode } from 'preact';
import { webUrl } from './urls.ts';

interface Props {
  href: string | null;
  class?: string;
  children: ComponentChildren;
  onClick?(): void;
}

/** Opens in a new tab. Shows nothing unless the address is a web address. */
export function OutsideLink({ href, ...link }: Props): VNode | null {
  const url = webUrl(href);
  return url ? <a {...link} href={url.href} target="_blank" rel="noopener noreferrer" /> : null;
}
