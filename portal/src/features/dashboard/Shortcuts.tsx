import { IconArrowUpRight, IconMapSearch, IconUserCircle } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useBrand } from '../../app/session.ts';
import { useMenu } from '../../app/shell/navigation.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';

const MOST_FROM_MENU = 6;

export function Shortcuts(): ReactNode {
  const t = useT('dashboard');
  const brand = useBrand();
  const fromMenu = useMenu()
    .filter(({ path }) => path !== '/')
    .slice(0, MOST_FROM_MENU);
  return (
    <Section title={t('shortcuts')}>
      <div className="shortcuts">
        {[...fromMenu, { path: '/profile', name: t('profile'), icon: IconUserCircle }].map(
          ({ path, name, icon: EntryIcon }) => (
            <Link key={path} to={path}>
              <EntryIcon size={20} stroke={1.75} aria-hidden />
              {name}
            </Link>
          ),
        )}
        <a href={`/${brand.slug}`} target="_blank" rel="noreferrer">
          <IconMapSearch size={20} stroke={1.75} aria-hidden />
          {t('locator')}
          <IconArrowUpRight size={14} aria-hidden />
        </a>
      </div>
    </Section>
  );
}
