import { Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../../api/queries.ts';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';

/** The texts of the fields that have none under the API's name. */
const FIELD_TEXTS: Record<string, string> = {
  consumer: 'customer',
  installationSite: 'site',
  installerID: 'installer',
  distributorID: 'distributor',
};

export function History({ projectID }: { projectID: number }): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  return (
    <Section title={t('history')}>
      <Loaded query={useGet('/v1/solar/projects/{id}/history', { path: { id: projectID } })}>
        {({ list }) => (
          <Timeline bulletSize={12} lineWidth={2}>
            {list.map(({ action, fields, author, createdAt }) => (
              <Timeline.Item
                key={`${createdAt} ${action} ${fields}`}
                fz="sm"
                title={t([`action.${action}`, 'action.UPDATED'])}
              >
                {fields.length > 0 && <Text>{fields.map((field) => t(FIELD_TEXTS[field] ?? field)).join(', ')}</Text>}
                <Text c="dimmed" fz={13}>
                  {[format.dateTime(createdAt), author].filter(Boolean).join(' · ')}
                </Text>
              </Timeline.Item>
            ))}
          </Timeline>
        )}
      </Loaded>
    </Section>
  );
}
