import { Button, type ButtonProps, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

const FORMATS = ['xlsx', 'csv'] as const;

interface Props extends ButtonProps {
  save(format: (typeof FORMATS)[number]): Promise<void>;
}

export function DownloadMenu({ save, ...button }: Props): ReactNode {
  const { run, running } = useAction(useT('project-uploads'));
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" loading={running} leftSection={<IconDownload size={16} aria-hidden />} {...button} />
      </Menu.Target>
      <Menu.Dropdown>
        {FORMATS.map((format) => (
          <Menu.Item key={format} onClick={() => run(() => save(format))}>
            {format.toUpperCase()}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
