import { Button, Checkbox } from '@mantine/core';
import { IconBuildingBank, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

function BankImport({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('bank-accounts');
  const [isBundesbank, setBundesbank] = useState(false);
  const encoding = isBundesbank ? 'iso-8859-1' : 'utf-8';
  return (
    <SpreadsheetImport<Schemas['BankImportReport']>
      t={t}
      title={t('import')}
      description={t('import.text')}
      send={(file, { dryRun }) => api.post('/v1/banks/import', { query: { dryRun, encoding }, body: file })}
      fields={
        <Checkbox
          label={t('import.bundesbank')}
          checked={isBundesbank}
          onChange={(event) => setBundesbank(event.currentTarget.checked)}
        />
      }
      settings={encoding}
      template={{ fileName: 'banks.csv', headers: ['Country', 'Bank code', 'BIC', 'Name'] }}
      preview={({ preview }) => (
        <PreviewTable
          rows={preview}
          columns={[
            { header: t('bankCode'), cell: ({ country, bankCode }) => `${country} ${bankCode}` },
            { header: t('bank'), cell: ({ name, deleted }) => (deleted ? <del>{name}</del> : name) },
            { header: 'BIC', cell: ({ bic }) => bic },
          ]}
        />
      )}
      onClose={onClose}
    />
  );
}

export default function DirectoryPage(): ReactNode {
  const t = useT('bank-accounts');
  const format = useFormat();
  const [importing, setImporting] = useState(false);
  const start = useCan()('installation.manage') && (
    <Button leftSection={<IconUpload size={16} aria-hidden />} onClick={() => setImporting(true)}>
      {t('import')}
    </Button>
  );
  return (
    <Page
      title={t('directory')}
      description={t('directory.intro')}
      back={{ to: '/ibvs', label: t('nav.bankVerifications') }}
      actions={start}
    >
      <DataList
        path="/v1/banks"
        label={t('directory')}
        defaultSort="CODE_ASC"
        rowID={({ country, bankCode }) => country + bankCode}
        empty={{ icon: IconBuildingBank, title: t('directory.empty') }}
        columns={[
          { header: t('bank'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('address.country'), cell: ({ country }) => format.country(country) },
          { header: t('bankCode'), sort: 'CODE', cell: ({ bankCode }) => bankCode },
          { header: 'BIC', cell: ({ bic }) => bic ?? NO_VALUE },
        ]}
      />
      {importing && <BankImport onClose={() => setImporting(false)} />}
    </Page>
  );
}
