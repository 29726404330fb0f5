import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Query } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { CountrySelect } from '../../components/fields/CountrySelect.tsx';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useTiers } from './partner.ts';

const TEMPLATE = {
  fileName: 'partners.csv',
  headers: [
    ...['Partner number', 'Partner name', 'VAT number', 'Street', 'Postcode', 'City', 'Country', 'Phone', 'E-mail'],
    ...['Tier', 'Certified on', 'Certified until', 'Contract end'],
  ],
};

export function PartnerImport({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const { nameOf } = useTiers();
  const [country, setCountry] = useState<string | null>(null);
  const settings: Query<'post', '/v1/partners/import'> = { brand: useBrand().slug, country: country ?? undefined };
  return (
    <SpreadsheetImport
      t={t}
      title={t('import.title')}
      description={t('import.text')}
      template={TEMPLATE}
      settings={settings}
      fields={<CountrySelect label={t('import.country')} clearable value={country} onChange={setCountry} />}
      send={(file, query) => api.post('/v1/partners/import', { query: { ...settings, ...query }, body: file })}
      preview={({ changes }) => (
        <PreviewTable
          rows={changes}
          columns={[
            { header: t('field.displayname'), cell: ({ displayname }) => displayname },
            { header: t('field.erpusage'), cell: ({ erpusage }) => nameOf(erpusage) },
            { header: t('field.certifiedUntil'), cell: ({ certifiedUntil }) => format.date(certifiedUntil) },
            {
              header: t('import.change'),
              cell: ({ partnerID, fields }) =>
                partnerID ? fields.map((field) => t(`field.${field}`)).join(', ') : t('import.new'),
            },
          ]}
        />
      )}
      onClose={onClose}
    />
  );
}
