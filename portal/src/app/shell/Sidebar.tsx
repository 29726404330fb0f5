import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useRef } from 'react';
import { useT } from '../../lib/texts.ts';
import { NAVIGATION_GROUPS } from '../feature.ts';
import { useBrand } from '../session.ts';
import { AccountMenu } from './AccountMenu.tsx';
import { BrandSwitch } from './BrandSwitch.tsx';
import { type MenuEntry, useMenu, useMenuPath } from './navigation.ts';

function Entry({ entry, onNavigate }: { entry: MenuEntry; onNavigate?(): void }): ReactNode {
  const { path, name, icon: EntryIcon, count } = entry;
  const { slug } = useBrand();
  const { data: waiting = 0 } = useQuery({
    queryKey: ['menu count', path, slug],
    queryFn: () => count?.(slug) ?? 0,
    refetchInterval: 60_000,
  });
  return (
    <li>
      <Link
        to={path}
        activeOptions={{ exact: true, includeSearch: false }}
        data-open={useMenuPath() === path || undefined}
        onClick={onNavigate}
      >
        <EntryIcon size={18} stroke={1.75} aria-hidden />
        <span>{name}</span>
        {waiting > 0 && <b>{waiting > 99 ? '99+' : waiting}</b>}
      </Link>
    </li>
  );
}

/** Unlike `scrollIntoView`, this leaves alone where the Tab key starts. */
function revealOpenEntry(nav: HTMLElement): void {
  const entry = nav.querySelector('[data-open]')?.getBoundingClientRect();
  const { top, bottom, height } = nav.getBoundingClientRect();
  if (entry && (entry.top < top || entry.bottom > bottom)) nav.scrollBy({ top: entry.top - top - height / 2 });
}

export function Sidebar({ onNavigate }: { onNavigate?(): void }): ReactNode {
  const t = useT();
  const menu = useMenu();
  const nav = useRef<HTMLElement>(null);
  const openPath = useMenuPath();
  useEffect(() => void (openPath && nav.current && revealOpenEntry(nav.current)), [openPath]);
  return (
    <div className="sidebar">
      <BrandSwitch />
      <nav ref={nav} aria-label={t('menu.title')}>
        {NAVIGATION_GROUPS.filter((group) => menu.some((entry) => entry.group === group)).map((group) => (
          <div key={group}>
            {group !== 'main' && <p>{t(`menu.${group}`)}</p>}
            <ul>
              {menu
                .filter((entry) => entry.group === group)
                .map((entry) => (
                  <Entry key={entry.path} entry={entry} onNavigate={onNavigate} />
                ))}
            </ul>
          </div>
        ))}
      </nav>
      <AccountMenu onNavigate={onNavigate} />
    </div>
  );
}
