import './deliveries.css';
import { Anchor } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { DistributorSelect } from '../distributors/DistributorSelect.tsx';
import { useFlashColumns } from './panel-columns.tsx';

type Row = Schemas['DeliveryImportReport']['preview'][number];

const TEXT_FIELDS = ['serialNumber', 'model', 'orderNumber', 'deliveryNumber', 'palletNumber'] as const;

const saveTemplate = (): Promise<void> =>
  download('/v1/solar/deliveries/template', { query: { format: 'xlsx' } }).catch(toast.failure);

export function DeliveryImport({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('deliveries');
  const format = useFormat();
  const brand = useBrand().slug;
  const { isStaff } = useSession();
  const flashColumns = useFlashColumns();
  const [distributorID, setDistributorID] = useState<number>();
  return (
    <SpreadsheetImport
      t={t}
      title={t('import.title')}
      description={
        <>
          {t('import.text')}{' '}
          <Anchor component="button" type="button" inherit underline="always" onClick={saveTemplate}>
            {t('import.template')}
          </Anchor>
        </>
      }
      settings={distributorID}
      fields={
        isStaff && (
          <DistributorSelect
            listedOnly
            label={t('distributor')}
            description={t('import.distributorHint')}
            value={distributorID}
            onChange={(id) => setDistributorID(id ?? undefined)}
          />
        )
      }
      send={(file, query) =>
        api.post('/v1/solar/deliveries/import', { query: { brand, distributorID, ...query }, body: file })
      }
      preview={({ preview }) => (
        <PreviewTable<Row>
          rows={preview}
          columns={[
            ...TEXT_FIELDS.map((field) => ({
              header: t(`field.${field}`),
              cell: (row: Row) => <span className="panel-values">{row[field] ?? NO_VALUE}</span>,
            })),
            { header: t('field.deliveredOn'), cell: ({ deliveredOn }) => format.date(deliveredOn) },
            ...flashColumns,
          ]}
        />
      )}
      onClose={onClose}
    />
  );
}
