import { Text, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { CountriesField } from '../../components/fields/CountriesField.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { CompanySelect } from './CompanySelect.tsx';
import { DistributorSelect } from './DistributorSelect.tsx';

export type Distributor = Schemas['Distributor'];

export function DistributorDialog({ distributor, onClose }: { distributor?: Distributor; onClose(): void }): ReactNode {
  const t = useT('distributors');
  const brand = useBrand().slug;
  const { name = '', countries = [], partner } = distributor ?? {};
  const form = useApiForm({
    t,
    initialValues: { name, countries, partnerID: partner?.id ?? null },
    submit: (body) =>
      distributor
        ? api.patch('/v1/solar/distributors/{id}', { path: { id: distributor.id }, body })
        : api.post('/v1/solar/distributors', { query: { brand }, body }),
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t(distributor ? 'edit.title' : 'create')} onClose={onClose}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <CountriesField label={t('field.countries')} required {...form.getInputProps('countries')} />
      <CompanySelect
        label={t('partner')}
        description={t('partner.hint')}
        known={partner ? [{ id: partner.id, label: partner.name }] : []}
        {...form.getInputProps('partnerID')}
      />
    </FormDialog>
  );
}

export function MergeDialog({
  distributor: { id, name },
  onClose,
}: {
  distributor: Distributor;
  onClose(): void;
}): ReactNode {
  const t = useT('distributors');
  const navigate = useNavigate();
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { targetID: null as number | null },
    submit: ({ targetID }) =>
      api.post('/v1/solar/distributors/{id}/merge', { path: { id }, body: { targetID: Number(targetID) } }),
    success: (target) => t('merged', { name: target.name }),
    async onSuccess() {
      onClose();
      await navigate({ to: '/distributors' });
    },
  });
  return (
    <FormDialog form={form} title={t('merge.title', { name })} submitLabel={t('merge')} danger onClose={onClose}>
      <Text>{t('merge.text')}</Text>
      <DistributorSelect
        label={t('merge.target')}
        required
        listedOnly
        except={id}
        {...form.getInputProps('targetID')}
      />
    </FormDialog>
  );
}

export function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('distributors');
  const format = useFormat();
  const brand = useBrand().slug;
  return (
    <SpreadsheetImport
      t={t}
      title={t('import.title')}
      description={t('import.text')}
      megabytes={5}
      template={{ fileName: 'distributors.csv', headers: [t('field.name'), t('field.countries')] }}
      send={(file, query) => api.post('/v1/solar/distributors/import', { query: { brand, ...query }, body: file })}
      preview={({ preview }) => (
        <PreviewTable
          rows={preview}
          columns={[
            { header: t('name'), cell: ({ name }) => name },
            { header: t('field.countries'), cell: ({ countries }) => countries.map(format.country).join(', ') },
          ]}
        />
      )}
      onClose={onClose}
    />
  );
}
