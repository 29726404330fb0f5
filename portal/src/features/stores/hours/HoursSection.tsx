import './hours.css';
import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ApiForm } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import type { Draft } from '../form/draft.ts';
import { ClosedDates } from './ClosedDates.tsx';
import { DayHours } from './DayHours.tsx';
import { MONDAY_FIRST } from './week.ts';

export function HoursSection({ form }: { form: ApiForm<Draft> }): ReactNode {
  const t = useT('stores');
  const { week, closedDates } = form.values;
  return (
    <Section title={t('hours')} description={t('hours.hint')}>
      <div className="week-hours">
        {MONDAY_FIRST.map((day) => (
          <DayHours
            key={day}
            week={week}
            day={day}
            wasRefused={Boolean(form.failure?.faults[`week.${day}`])}
            onChange={(next) => form.setFieldValue('week', next)}
          />
        ))}
      </div>
      <ClosedDates value={closedDates} onChange={(dates) => form.setFieldValue('closedDates', dates)} />
      <Textarea
        label={t('hours.note')}
        description={t('hours.noteHint')}
        autosize
        {...form.getInputProps('hoursNote')}
      />
    </Section>
  );
}
