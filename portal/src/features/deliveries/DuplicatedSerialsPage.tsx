import { Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useT } from '../../lib/texts.ts';
import { ProjectStatus } from '../projects/ProjectStatus.tsx';
import { ProjectLink } from './panel-columns.tsx';

export default function DuplicatedSerialsPage(): ReactNode {
  const t = useT('deliveries');
  return (
    <Page title={t('nav.duplicatedSerials')} description={t('duplicates.intro')}>
      <DataList
        path="/v1/solar/deliveries/duplicated-serials"
        label={t('nav.duplicatedSerials')}
        search={t('field.serialNumber')}
        defaultSort="SERIAL_ASC"
        rowID={({ serialNumber }) => serialNumber}
        empty={{ icon: IconCircleCheck, title: t('duplicates.none') }}
        filters={[{ name: 'withoutReversed', label: t('duplicates.withoutReversed'), type: 'flag' }]}
        columns={[
          { header: t('field.serialNumber'), sort: 'SERIAL', cell: ({ serialNumber }) => serialNumber },
          {
            header: t('projects'),
            sort: 'PROJECTS',
            cell: ({ projects }) => (
              <Stack gap="xs">
                {projects.map(({ id, name, status, installer }) => (
                  <Group key={id} gap="2px 10px">
                    <ProjectStatus status={status} />
                    <ProjectLink id={id}>{name || t('project', { id: `${id}` })}</ProjectLink>
                    <Text span inherit c="dimmed">
                      {installer.name}
                    </Text>
                  </Group>
                ))}
              </Stack>
            ),
          },
        ]}
      />
    </Page>
  );
}
