import { Menu, UnstyledButton } from '@mantine/core';
import { IconCheck, IconSelector } from '@tabler/icons-react';
import { useMatches, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import { mayLeave } from '../../lib/unsaved.ts';
import { BrandMark } from '../BrandMark.tsx';
import { chooseBrand, useBrand, useSession } from '../session.ts';
import { useMenuPath } from './navigation.ts';

export function BrandSwitch(): ReactNode {
  const t = useT();
  const { brands, partner, isStaff } = useSession();
  const current = useBrand();
  const menuPath = useMenuPath();
  const spansBrands = useMatches({ select: (matches) => matches.at(-1)?.staticData.spansBrands });
  const navigate = useNavigate();

  async function switchTo(slug: string): Promise<void> {
    if (slug === current.slug || !(await mayLeave())) return;
    // The open record and the filters belong to the old brand.
    if (!spansBrands) await navigate({ to: menuPath && !menuPath.includes('$') ? menuPath : '/', ignoreBlocker: true });
    chooseBrand(slug);
  }

  const face = (
    <>
      <BrandMark name={current.name} />
      <span className="sidebar-names">
        <b>{current.name}</b>
        <small>{partner?.name ?? t(isStaff ? 'portal' : 'account')}</small>
      </span>
    </>
  );
  if (brands.length < 2) return <div className="sidebar-tile">{face}</div>;
  return (
    <Menu position="bottom-start" width="target">
      <Menu.Target>
        <UnstyledButton className="sidebar-tile" title={t('switchBrand')}>
          {face}
          <IconSelector size={16} aria-hidden />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        {brands.map(({ slug, name, primaryColor }) => (
          <Menu.Item
            key={slug}
            aria-current={slug === current.slug}
            leftSection={<BrandMark name={name} color={primaryColor} />}
            rightSection={slug === current.slug && <IconCheck size={16} aria-hidden />}
            onClick={() => switchTo(slug)}
          >
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
