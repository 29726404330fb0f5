import { Button, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconLink } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, Suspense, type SyntheticEvent, useState } from 'react';
import { api } from '../../api/client.ts';
import { ApiError } from '../../api/problem.ts';
import { useBrand } from '../../app/session.ts';
import { FileDrop } from '../../components/fields/FileDrop.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { Failure } from './runs.tsx';

const MOST_BYTES = 50 * 1024 * 1024;

/** The server would stop listening part of the way through, which a browser reports as a lost connection. */
async function upload(file: File, brand: string): Promise<{ id: number }> {
  if (file.size > MOST_BYTES) throw new ApiError(413, 'body_too_large', '');
  if (file.size === 0) throw new ApiError(422, 'empty_file', '');
  return api.post('/v1/store-files', { query: { brand, name: file.name }, body: file });
}

export function NewImport(): ReactNode {
  const t = useT('imports');
  const { slug: brand } = useBrand();
  const navigate = useNavigate();
  const [url, setUrl] = useState('');
  const { mutate, variables, isPending, error } = useMutation({
    networkMode: 'always',
    mutationFn: (source: File | string) =>
      source instanceof File
        ? upload(source, brand)
        : api.post('/v1/store-files/fetch', { query: { brand }, body: { url: source } }),
  });
  const read = (source: File | string): void =>
    mutate(source, { onSuccess: ({ id }) => navigate({ to: `/imports/files/${id}` }) });
  const isFile = variables instanceof File;
  const failure = error && (
    <Suspense>
      <Failure error={error} />
    </Suspense>
  );

  function fetchList(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isPending) read(url);
  }

  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
      <Section title={t('upload.title')}>
        <FileDrop
          accept=".csv,.tsv,.txt,.xlsx,.geojson,.json"
          hint={t('upload.hint')}
          onFile={read}
          loading={isFile && isPending}
          error={isFile && failure}
        />
      </Section>
      <Section title={t('fetch.title')} description={t('fetch.text')}>
        <form onSubmit={fetchList}>
          <Stack align="start">
            <TextInput
              w="100%"
              type="url"
              required
              maxLength={2000}
              label={t('url')}
              description={t('url.hint')}
              placeholder="https://"
              leftSection={<IconLink size={16} aria-hidden />}
              value={url}
              onChange={({ target }) => setUrl(target.value)}
              error={variables === url && failure}
              errorProps={{ role: 'alert', size: 'md' }}
            />
            <Button type="submit" variant="default" loading={!isFile && isPending}>
              {t('fetch')}
            </Button>
          </Stack>
        </form>
      </Section>
    </SimpleGrid>
  );
}
