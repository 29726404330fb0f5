import '../../components/import/import.css';
import { Alert, Group, Radio } from '@mantine/core';
import { IconCalendarQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Body } from '../../api/types.ts';
import { ColumnChoices } from '../../components/import/ColumnChoices.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import type { Action } from '../../lib/use-action.ts';
import { Parties } from './Parties.tsx';
import type { Upload } from './uploads.tsx';

const DATE_ORDERS = ['DAY_FIRST', 'MONTH_FIRST'] as const;

/** What can be changed about a preview. Each change has its rows checked again. */
export function Choices({ upload, action: { run, running } }: { upload: Upload; action: Action }): ReactNode {
  const t = useT('project-uploads');
  const { id, installer, distributor, dateOrder, needsDateOrder, headers, pastProjects } = upload;
  const columns = upload.columns.filter(({ field }) => pastProjects || field !== 'registrationDate');
  const change = (body: Body<'patch', '/v1/solar/project-uploads/{id}'>) =>
    run(() => api.patch('/v1/solar/project-uploads/{id}', { path: { id }, body }));

  const orders = (
    <Radio.Group
      label={t('dateOrder')}
      value={dateOrder}
      onChange={(value) => change({ dateOrder: DATE_ORDERS.find((order) => order === value) })}
    >
      <Group mt="xs">
        {DATE_ORDERS.map((order) => (
          <Radio key={order} value={order} label={t(`dateOrder.${order}`)} disabled={running} />
        ))}
      </Group>
    </Radio.Group>
  );
  return (
    <Section title={t('choices')}>
      {needsDateOrder ? (
        <Alert color="yellow" icon={<IconCalendarQuestion size={18} aria-hidden />}>
          {orders}
        </Alert>
      ) : (
        dateOrder && orders
      )}
      <Parties
        chosen={{ installerID: installer?.id, distributorID: distributor?.id }}
        known={upload}
        disabled={running}
        onChange={change}
      />
      <ColumnChoices
        report={{ headers, columns }}
        featureText={t}
        chosen={{}}
        onChange={(chosen) => change({ map: Object.entries(chosen).map((choice) => choice.join('=')) })}
      />
    </Section>
  );
}
