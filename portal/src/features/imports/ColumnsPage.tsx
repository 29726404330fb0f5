import './imports.css';
import { Alert, Button, Checkbox } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { CountrySelect } from '../../components/fields/CountrySelect.tsx';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Columns } from '../../components/page/Columns.tsx';
import { Loaded, Loading } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { ColumnList } from './ColumnList.tsx';
import { choicesOf, gapsIn, mappingOf } from './mapping.ts';
import type { Settings } from './runs.tsx';
import { Steps } from './Steps.tsx';

const FRESH: Settings = { mapping: {}, country: null, sync: false };

function ColumnsForm({ file, settings }: { file: Schemas['StoreFile']; settings: Settings }): ReactNode {
  const t = useT('imports');
  const navigate = useNavigate();
  const [{ saved }] = useUrlState();
  const { columns } = file;
  const form = useApiForm({
    t,
    initialValues: { choices: choicesOf(columns, settings.mapping), country: settings.country, sync: settings.sync },
    submit: ({ choices, country, sync }) =>
      api.post('/v1/store-imports', {
        body: { fileID: file.id, mapping: mappingOf(columns, choices), country, sync, dryRun: true },
      }),
    async onSuccess({ id }) {
      // The browser's "back" then returns to these choices.
      await navigate({ to: '.', search: { saved, from: `${id}` }, replace: true });
      await navigate({ to: `/imports/${id}`, search: { saved } });
    },
  });
  const { choices } = form.values;
  const gaps = gapsIn(choices);

  const options = (
    <Section title={t('options')}>
      <CountrySelect
        clearable
        label={t('defaultCountry')}
        description={t('defaultCountry.hint')}
        {...form.getInputProps('country')}
      />
      <Checkbox label={t('sync')} description={t('sync.hint')} {...form.getInputProps('sync', { type: 'checkbox' })} />
      <Button type="submit" loading={form.submitting}>
        {t('preview.show')}
      </Button>
    </Section>
  );
  return (
    <Form form={form}>
      <Columns aside={options}>
        <Section
          title={t('steps.columns')}
          description={t('columns.used', { used: choices.filter(Boolean).length, total: columns.length })}
        >
          {gaps.length > 0 && (
            <Alert color="yellow" role="status" icon={<IconAlertTriangle size={18} aria-hidden />}>
              {[...gaps, ...(choices.includes('id') ? ['known'] : [])].map((gap) => (
                <div key={gap}>{t(`gap.${gap}`)}</div>
              ))}
            </Alert>
          )}
          <ColumnList columns={columns} choices={choices} onChange={(next) => form.setFieldValue('choices', next)} />
        </Section>
      </Columns>
    </Form>
  );
}

/** It starts from the choices of the run `?from=`, else of the saved import `?saved=`, else from what was recognised. */
export default function ColumnsPage({ params }: PageProps): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  const [{ from, saved }] = useUrlState();
  const file = useGet('/v1/store-files/{id}', { path: { id: Number(params.id) } });
  const run = useGet('/v1/store-imports/{id}', { path: { id: Number(from) } }, { enabled: Boolean(from) });
  const savedImport = useGet('/v1/saved-imports/{id}', { path: { id: Number(saved) } }, { enabled: Boolean(saved) });
  return (
    <Loaded query={file} wholePage>
      {(found) => (
        <Page
          title={found.name}
          description={t('file.rows', { number: format.number(found.rows) })}
          back={{ to: '/imports', label: t('nav.imports') }}
        >
          <Steps current="columns" />
          {run.isLoading || savedImport.isLoading ? (
            <Loading />
          ) : (
            <ColumnsForm key={found.id} file={found} settings={run.data ?? savedImport.data ?? FRESH} />
          )}
        </Page>
      )}
    </Loaded>
  );
}
