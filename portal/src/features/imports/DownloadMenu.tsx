import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type Optional, present } from '../../components/ActionMenu.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

const FORMATS = ['xlsx', 'csv'] as const;

interface Download {
  label: string;
  save(format: (typeof FORMATS)[number]): Promise<void>;
}

export function DownloadMenu({ label, downloads }: { label: string; downloads: Optional<Download> }): ReactNode {
  const { run, running } = useAction(useT('imports'));
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" loading={running} leftSection={<IconDownload size={16} aria-hidden />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {present(downloads).flatMap(({ label: name, save }) =>
          FORMATS.map((format) => (
            <Menu.Item key={name + format} onClick={() => run(() => save(format))}>
              {name} ({format.toUpperCase()})
            </Menu.Item>
          )),
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
