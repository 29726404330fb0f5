import { Stack, Tabs } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, Suspense } from 'react';
import { useUrlState } from '../../lib/url-state.ts';
import { type Optional, present } from '../ActionMenu.tsx';
import { Loading } from './Loaded.tsx';

export interface PageTab {
  value: string;
  label: string;
  badge?: ReactNode;
  content: ReactNode;
}

/** The open tab is `?tab=` in the address, and only it is rendered. The first is the default. */
export function PageTabs({ tabs }: { tabs: Optional<PageTab> }): ReactNode {
  const [{ tab }] = useUrlState();
  const navigate = useNavigate();
  const shown = present(tabs);
  const open = shown.find(({ value }) => value === tab) ?? shown[0];
  if (!open) return null;

  // The other parameters are the filters of the tab that is left.
  const show = (value: string | null): void =>
    void navigate({ to: '.', search: { tab: value === shown[0]?.value ? undefined : value }, resetScroll: false });

  return (
    <Tabs className="page-tabs" value={open.value} onChange={show} activateTabWithKeyboard={false}>
      <Tabs.List>
        {shown.map(({ value, label, badge }) => (
          <Tabs.Tab key={value} value={value} rightSection={badge}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel key={open.value} value={open.value} pt="lg">
        <Suspense fallback={<Loading />}>
          <Stack gap="lg">{open.content}</Stack>
        </Suspense>
      </Tabs.Panel>
    </Tabs>
  );
}
