import { Select, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Attachments } from '../../components/files/Attachments.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export type Version = Schemas['AgreementVersion'];

export function AgreementState({
  agreement: { archived, version },
}: {
  agreement: Schemas['AgreementSummary'];
}): ReactNode {
  const t = useT('agreements');
  if (archived || !version) return <StatusBadge tone="neutral">{t(archived ? 'archived' : 'draft')}</StatusBadge>;
  return <StatusBadge tone="info">{t('versionNumber', { number: version })}</StatusBadge>;
}

export const VersionFiles = ({ version: { id, files, publishedAt } }: { version: Version }): ReactNode => (
  <Attachments
    path="/v1/agreement-versions/{id}/files"
    id={id}
    files={files}
    types={['DOCUMENT']}
    readOnly={Boolean(publishedAt)}
  />
);

/** The current version, or an earlier one that the reader chooses. `children` follow the current one only. */
export function Versions({ versions, children }: { versions: Version[]; children?: ReactNode }): ReactNode {
  const t = useT('agreements');
  const format = useFormat();
  const [chosenID, setChosenID] = useState<string | null>(null);
  const published = versions.filter(({ publishedAt }) => publishedAt);
  const shown = published.find(({ id }) => `${id}` === chosenID) ?? published[0];
  if (!shown) return null;

  const options = published.map(({ id, number }) => ({ value: `${id}`, label: t('versionNumber', { number }) }));
  return (
    <Section
      title={t('versionNumber', { number: shown.number })}
      description={`${t('published')}: ${format.date(shown.publishedAt)}`}
      actions={
        options.length > 1 && (
          <Select w={130} aria-label={t('version')} data={options} value={`${shown.id}`} onChange={setChosenID} />
        )
      }
    >
      <Text maw="46rem" lh={1.65} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {shown.text}
      </Text>
      {shown.files.length > 0 && <VersionFiles version={shown} />}
      {shown === published[0] && children}
    </Section>
  );
}
