import { Radio, Stack, TagsInput, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { ApiError } from '../../api/problem.ts';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { type Choice, SearchSelect } from '../../components/fields/SearchSelect.tsx';
import { ChosenFiles, useUploadFiles } from '../../components/files/ChosenFiles.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { type Claim, KINDS } from './ClaimStatus.tsx';

function useSerialSuggestions(id: number | null, typed: string): string[] {
  const [q] = useDebouncedValue(typed.trim(), 250);
  const input = { path: { id: id ?? 0 }, query: { q, limit: 50 } };
  const panels = useGet('/v1/solar/projects/{id}/panels', input, { enabled: id !== null });
  return panels.data?.list.flatMap(({ serialnumber }) => serialnumber ?? []) ?? [];
}

const refusedSerials = (error: unknown, serials: string[]): string[] =>
  serials.filter(
    (_, index) => error instanceof ApiError && error.faults.some(({ pointer }) => pointer === `/serials/${index}`),
  );

export default function NewClaimPage(): ReactNode {
  const t = useT('claims');
  const navigate = useNavigate();
  const { slug: brand } = useBrand();
  const givenID = Number(useUrlState()[0].projectID) || null;
  const given = useGet('/v1/solar/projects/{id}', { path: { id: givenID ?? 0 } }, { enabled: givenID !== null }).data;
  const [files, setFiles] = useState<File[]>([]);
  const uploadFiles = useUploadFiles('/v1/solar/claims/{id}/files');
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<string[]>([]);

  const form = useApiForm({
    t,
    initialValues: {
      projectID: givenID,
      kind: 'DEFECT' as Claim['kind'],
      serials: [] as string[],
      description: '',
      noticedOn: null as string | null,
    },
    async submit({ projectID, ...fields }): Promise<Claim> {
      const claim = await api
        .post('/v1/solar/claims', { body: { ...fields, projectID: Number(projectID) } })
        .catch((error) => {
          setRefused(refusedSerials(error, fields.serials));
          throw error;
        });
      await uploadFiles(claim.id, files);
      return claim;
    },
    success: t('submitted.done'),
    onSuccess: ({ id }) => navigate({ to: `/claim/${id}` }),
  });
  const suggestions = useSerialSuggestions(form.values.projectID, typed);

  async function searchProjects(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/solar/certificates', { query: { brand, q } });
    return list.map(({ project, number }) => ({ id: project.id, label: `${project.name} (${number})` }));
  }

  return (
    <Page narrow title={t('new')} back={{ to: '/claims', label: t('nav.claims') }}>
      <PageForm form={form} submitLabel={t('submit')}>
        <Section title={t('where')}>
          <SearchSelect
            key={given?.id}
            label={t('project')}
            description={t('project.hint')}
            required
            search={searchProjects}
            known={given && [{ id: given.id, label: given.name }]}
            {...form.getInputProps('projectID')}
          />
          <TagsInput
            label={t('serials')}
            description={t('serials.hint')}
            data={suggestions}
            splitChars={[',', ';', '\n', '\t']}
            searchValue={typed}
            onSearchChange={setTyped}
            {...form.getInputProps('serials')}
            error={form.errors.serials && t('serials.refused', { serials: refused.join(', ') })}
          />
        </Section>
        <Section title={t('what')}>
          <Radio.Group label={t('kind')} {...form.getInputProps('kind')}>
            <Stack gap="xs" mt="xs">
              {KINDS.map((kind) => (
                <Radio key={kind} value={kind} label={t(`kind.${kind}`)} />
              ))}
            </Stack>
          </Radio.Group>
          <Textarea
            label={t('description')}
            description={t('description.hint')}
            required
            autosize
            minRows={4}
            {...form.getInputProps('description')}
          />
          <DateField label={t('noticedOn')} maw={220} {...form.getInputProps('noticedOn')} />
        </Section>
        <Section title={t('files')} description={t('files.hint')}>
          <ChosenFiles files={files} onChange={setFiles} />
        </Section>
      </PageForm>
    </Page>
  );
}
