import { Checkbox } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import { ApiError, hasCode, problemText } from '../../api/problem.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { FileDrop } from '../../components/fields/FileDrop.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { type Chosen, Parties } from './Parties.tsx';
import type { Upload } from './uploads.tsx';

const MOST_BYTES = 20 * 1024 * 1024;

function Failure({ error }: { error: Error }): ReactNode {
  const t = useT('project-uploads');
  const fileText = useT('spreadsheet');
  if (!hasCode(error, 'unreadable_file', 'file_too_large', 'empty_file')) return problemText(t, error);
  return (
    <>
      {fileText(`error.${error.code}`)} <span lang="en">{error.message}</span>
    </>
  );
}

export function NewUpload(): ReactNode {
  const t = useT('project-uploads');
  const can = useCan();
  const navigate = useNavigate();
  const { slug: brand } = useBrand();
  const [chosen, setChosen] = useState<Chosen>({});
  const [pastProjects, setPastProjects] = useState(false);

  async function send(file: File): Promise<Upload> {
    // The server would stop listening part of the way through, which a browser reports as a lost connection.
    if (file.size > MOST_BYTES) throw new ApiError(413, 'body_too_large', '');
    if (file.size === 0) throw new ApiError(422, 'empty_file', '');
    const parties = { installerID: chosen.installerID ?? undefined, distributorID: chosen.distributorID ?? undefined };
    return api.post('/v1/solar/project-uploads', {
      query: { brand, name: file.name, pastProjects, ...parties },
      body: file,
    });
  }
  const { mutate, isPending, error } = useMutation({ networkMode: 'always', mutationFn: send });

  return (
    <Section title={t('new')}>
      <Parties chosen={chosen} onChange={(change) => setChosen({ ...chosen, ...change })} />
      {can('projects.manage') && (
        <Checkbox
          label={t('pastProjects')}
          description={t('pastProjects.text')}
          checked={pastProjects}
          onChange={({ target }) => setPastProjects(target.checked)}
        />
      )}
      <FileDrop
        accept=".xlsx,.csv,.tsv,.txt"
        hint={t('new.hint')}
        onFile={(file) => mutate(file, { onSuccess: ({ id }) => navigate({ to: `/mass-upload/${id}` }) })}
        loading={isPending}
        error={
          error && (
            <Suspense>
              <Failure error={error} />
            </Suspense>
          )
        }
      />
    </Section>
  );
}
