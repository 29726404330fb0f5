import { Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../../api/queries.ts';
import type { Schemas } from '../../../api/types.ts';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';

type Entry = Schemas['ProjectHistoryEntry'];

const SITTING_MS = 30 * 60_000;

/** The texts of the fields that have none under the API's name. */
const FIELD_TEXTS: Record<string, string> = {
  consumer: 'customer',
  installationSite: 'site',
  installerID: 'installer',
  distributorID: 'distributor',
};

/** Each scan is a change of its own, so one person's changes in a row make one entry. */
function merged(entries: Entry[]): Entry[] {
  const shown: Entry[] = [];
  for (const entry of entries) {
    const later = shown.at(-1);
    const isSameSitting =
      later?.author === entry.author && Date.parse(later.createdAt) - Date.parse(entry.createdAt) < SITTING_MS;
    if (isSameSitting && later.action === 'UPDATED' && entry.action === 'UPDATED') {
      later.fields = [...new Set([...entry.fields, ...later.fields])];
    } else shown.push({ ...entry });
  }
  return shown;
}

export function History({ projectID }: { projectID: number }): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  return (
    <Section title={t('history')}>
      <Loaded query={useGet('/v1/solar/projects/{id}/history', { path: { id: projectID } })}>
        {({ list }) => (
          <Timeline bulletSize={12} lineWidth={2}>
            {merged(list).map(({ action, fields, author, createdAt }) => (
              <Timeline.Item
                key={`${createdAt} ${action} ${author}`}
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
