import { Alert, Input, Select, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { Schemas } from '../../../api/types.ts';
import type { PageProps } from '../../../app/feature.ts';
import { type Choice, SearchSelect } from '../../../components/fields/SearchSelect.tsx';
import { PageForm } from '../../../components/form/PageForm.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { Facts } from '../../../components/page/Facts.tsx';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { TYPES } from '../../projects/project.ts';
import { AcceptTerms, type Contest } from '../contest.tsx';
import { FileSlot, type Slot } from './FileSlot.tsx';
import { useSiteFacts } from './site-facts.ts';

const SHORTEST_DESCRIPTION = 200;

type InstallationType = (typeof TYPES)[number];

const lengthOf = (text: string): number => [...text.trim()].length;
const fileIDsOf = (slots: Slot[]): number[] => slots.flatMap((slot) => (slot && slot !== 'SENDING' ? slot.fileID : []));

function EntryForm({ contest }: { contest: Contest }): ReactNode {
  const t = useT('contests');
  const navigate = useNavigate();
  const siteFacts = useSiteFacts();
  const path = { id: contest.id };
  const [offered] = useState(new Map<number | null, Schemas['QualifyingProject']>());
  const qualifying = useGet('/v1/contests/{id}/projects', { path, query: { limit: 0 } }).data;

  function filesFault(slots: Slot[]): string | undefined {
    if (slots.includes('SENDING')) return t('files.sending');
    return [t('fault.two_files_needed'), t('files.oneMissing')][fileIDsOf(slots).length];
  }

  const form = useApiForm({
    t,
    initialValues: {
      projectID: null as number | null,
      installationType: null as InstallationType | null,
      name: '',
      description: '',
      files: [null, null] as Slot[],
      termsAccepted: false,
    },
    validate: ({ files, description }) => ({
      files: filesFault(files),
      description: lengthOf(description) < SHORTEST_DESCRIPTION && t('fault.description.too_small'),
    }),
    fieldOf: (field) => (field === 'fileIDs' ? 'files' : field),
    submit: ({ projectID, installationType, name, description, files }) =>
      api.post('/v1/contests/{id}/entries', {
        path,
        body: {
          ...{ name, description, fileIDs: fileIDsOf(files), termsAccepted: true },
          projectID: Number(projectID),
          installationType: installationType as InstallationType,
        },
      }),
    success: t('entry.submitted'),
    onSuccess: () => navigate({ to: `/contest/${contest.id}`, search: { tab: 'entries' }, ignoreBlocker: true }),
  });
  const project = offered.get(form.values.projectID);

  async function searchProjects(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/contests/{id}/projects', { path, query: { q, limit: 50 } });
    for (const found of list) offered.set(found.id, found);
    return list.filter(({ entered }) => !entered).map(({ id, name }) => ({ id, label: `${name} (${id})` }));
  }

  function chooseProject(projectID: number | null): void {
    form.setFieldValue('projectID', projectID);
    form.setFieldValue(
      'installationType',
      TYPES.find((type) => type === offered.get(projectID)?.installationType) ?? null,
    );
  }

  const slot = (index: number): ReactNode => (
    <FileSlot
      contestID={contest.id}
      value={form.values.files[index] ?? null}
      onChange={(value) => {
        form.setFieldValue(`files.${index}`, value);
        form.clearFieldError('files');
      }}
    />
  );

  if (qualifying?.total === 0) return <Alert color="yellow">{t('project.none')}</Alert>;
  return (
    <PageForm form={form} submitLabel={t('entry.submit')}>
      <Section title={t('entry.installation')}>
        <SearchSelect
          label={t('project')}
          description={t('project.hint')}
          required
          search={searchProjects}
          {...form.getInputProps('projectID')}
          onChange={chooseProject}
        />
        {project && <Facts facts={siteFacts(project)} />}
        <Select
          label={t('installationType')}
          required
          data={optionsOf(t, 'type', TYPES)}
          {...form.getInputProps('installationType')}
        />
        <TextInput
          label={t('entry.name')}
          description={t('entry.name.hint')}
          required
          {...form.getInputProps('name')}
        />
        <Textarea
          label={t('description')}
          description={t('description.hint', { number: lengthOf(form.values.description) })}
          required
          autosize
          minRows={5}
          {...form.getInputProps('description')}
        />
      </Section>
      <Section>
        <Input.Wrapper label={t('files')} labelElement="div" withAsterisk data-path="files" error={form.errors.files}>
          <SimpleGrid cols={{ base: 1, xs: 2 }} my="xs">
            {slot(0)}
            {slot(1)}
          </SimpleGrid>
        </Input.Wrapper>
      </Section>
      <Section title={t('terms')}>
        <AcceptTerms terms={contest.terms} {...form.getInputProps('termsAccepted', { type: 'checkbox' })} />
      </Section>
    </PageForm>
  );
}

export default function NewEntryPage({ params }: PageProps): ReactNode {
  const t = useT('contests');
  return (
    <Loaded query={useGet('/v1/contests/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(contest) => (
        <Page narrow title={t('takePart.AWARD')} back={{ to: `/contest/${contest.id}`, label: contest.name }}>
          {contest.kind === 'AWARD' && contest.status === 'OPEN' ? (
            <EntryForm contest={contest} />
          ) : (
            <Alert color="yellow">{t('error.contest_not_open')}</Alert>
          )}
        </Page>
      )}
    </Loaded>
  );
}
