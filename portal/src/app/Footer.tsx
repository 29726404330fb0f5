import type { ReactNode } from 'react';
import { useT } from '../lib/texts.ts';
import { useSite } from './site.ts';
import { useLook } from './use-look.ts';

export const LEGAL_LINKS = ['imprint', 'privacy', 'terms'] as const;

export function Footer(): ReactNode {
  const t = useT();
  const { version } = useSite();
  const { name, links } = useLook();
  return (
    <footer className="footer">
      {LEGAL_LINKS.map(
        (link) =>
          links[link] && (
            <a key={link} href={links[link]} target="_blank" rel="noreferrer">
              {t(`footer.${link}`)}
            </a>
          ),
      )}
      <span>
        © {new Date().getFullYear()} {name} · {t('footer.version', { version })}
      </span>
    </footer>
  );
}
