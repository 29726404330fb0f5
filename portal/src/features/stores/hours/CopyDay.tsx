import { ActionIcon, Menu } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { weekdayName } from '../../imports/weekdays.ts';
import { MONDAY_FIRST, WORKING_DAYS } from './week.ts';

export function CopyDay({ day, onCopy }: { day: number; onCopy(days: number[]): void }): ReactNode {
  const t = useT('stores');
  const { locale } = useFormat();
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size={32} aria-label={t('hours.copy')} title={t('hours.copy')}>
          <IconCopy size={17} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={190}>
        <Menu.Label>{t('hours.copy')}</Menu.Label>
        <Menu.Item onClick={() => onCopy(WORKING_DAYS)}>{t('hours.workingDays')}</Menu.Item>
        <Menu.Item onClick={() => onCopy(MONDAY_FIRST)}>{t('hours.allDays')}</Menu.Item>
        <Menu.Divider />
        {MONDAY_FIRST.filter((other) => other !== day).map((other) => (
          <Menu.Item key={other} onClick={() => onCopy([other])}>
            {weekdayName(other, locale)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
