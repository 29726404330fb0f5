import { ActionIcon, CloseButton, Input, Switch, Text, TextInput } from '@mantine/core';
import { IconHours24, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { weekdayName } from '../../imports/weekdays.ts';
import { CopyDay } from './CopyDay.tsx';
import {
  ALL_DAY,
  endsNextDay,
  faultOfDay,
  isAllDay,
  likelyRanges,
  MOST_RANGES_A_DAY,
  nextRange,
  type Range,
  type Week,
} from './week.ts';

interface Props {
  week: Week;
  day: number;
  onChange(week: Week): void;
  /** A half-typed time is no fault until the form is sent. */
  wasRefused: boolean;
}

export function DayHours({ week, day, onChange, wasRefused }: Props): ReactNode {
  const t = useT('stores');
  const name = weekdayName(day, useFormat().locale);
  const ranges = week[day] ?? [];
  const isOpen = ranges.length > 0;
  const found = faultOfDay(week, day);
  const fault = found === 'overlap' || wasRefused ? found : undefined;

  const set = (next: Range[], days = [day]): void =>
    onChange(week.map((old, index) => (days.includes(index) ? next : old)));

  const timeInput = (range: Range, at: number, end: keyof Range): ReactNode => (
    <TextInput
      type="time"
      aria-label={t(`hours.${end}`)}
      error={fault === 'overlap' || (fault && !range[end])}
      value={range[end]}
      onChange={({ target }) => set(ranges.map((old, index) => (index === at ? { ...old, [end]: target.value } : old)))}
    />
  );
  const tool = (label: string, icon: ReactNode, next: Range[]): ReactNode => (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={32}
      aria-label={label}
      title={label}
      disabled={next.length > MOST_RANGES_A_DAY}
      onClick={() => set(next)}
    >
      {icon}
    </ActionIcon>
  );

  return (
    <fieldset className="day-hours" aria-label={name} data-path={`week.${day}`}>
      <Switch label={name} checked={isOpen} onChange={() => set(isOpen ? [] : likelyRanges(week, day))} />
      <div className="day-ranges">
        {ranges.map((range, at) => (
          <div key={at} className="day-range">
            {timeInput(range, at, 'from')}
            <span aria-hidden>–</span>
            {timeInput(range, at, 'to')}
            <CloseButton
              aria-label={t('hours.remove')}
              onClick={() => set(ranges.filter((_, index) => index !== at))}
            />
            {endsNextDay(range) && <small>{t('hours.nextDay')}</small>}
            {isAllDay(range) && <small>{t('hours.allDay')}</small>}
          </div>
        ))}
        {fault && <Input.Error role="alert">{t(`hours.${fault}`)}</Input.Error>}
      </div>
      <div className="day-tools">
        {isOpen ? (
          <>
            {tool(t('hours.add'), <IconPlus size={17} aria-hidden />, [...ranges, nextRange(ranges)])}
            {tool(t('hours.allDay'), <IconHours24 size={17} aria-hidden />, [ALL_DAY])}
            <CopyDay day={day} onCopy={(days) => set(ranges, days)} />
          </>
        ) : (
          week.flat().length > 0 && <Text c="dimmed">{t('hours.closed')}</Text>
        )}
      </div>
    </fieldset>
  );
}
