import { Alert, Checkbox, List } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { useT } from '../../lib/texts.ts';

type Summary = Schemas['PersonalDataSummary'];

/** `incomplete` says what to do about records that are out of reach. */
export function DataCounts({ summary, incomplete }: { summary: Summary; incomplete: string }): ReactNode {
  const t = useT('privacy');
  const counts = Object.entries(summary.counts);
  return (
    <>
      <Facts facts={counts.map(([name, value]) => value > 0 && { label: t(`count.${name}`), value })} />
      {summary.incomplete && <Alert color="yellow">{incomplete}</Alert>}
    </>
  );
}

interface Props {
  summary: Summary;
  form: { getInputProps(field: 'cancelOpenSales', options: { type: 'checkbox' }): GetInputPropsReturnType };
}

/** What an erasure does, and what stands in its way. */
export function Consequences({ summary: { counts, obstacle, openSales }, form }: Props): ReactNode {
  const t = useT('privacy');
  if (obstacle) return <Alert color="yellow">{t(`error.${obstacle}`)}</Alert>;
  return (
    <>
      <List size="sm" spacing={4}>
        <List.Item>{t('effect.final')}</List.Item>
        <List.Item>{t('effect.figures')}</List.Item>
        {counts.projects > 0 && <List.Item>{t('effect.certificates')}</List.Item>}
      </List>
      {openSales > 0 && (
        <Checkbox
          label={t('cancelOpenSales', { number: openSales })}
          {...form.getInputProps('cancelOpenSales', { type: 'checkbox' })}
        />
      )}
    </>
  );
}
