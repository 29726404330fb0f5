import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { PreviewTable } from '../../components/import/PreviewTable.tsx';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { useT } from '../../lib/texts.ts';
import { useCoinFormat } from './coins.ts';

const TEMPLATE = { fileName: 'opening-balances.csv', headers: ['ERP number', 'Partner', 'Coins', 'Expires on'] };

export function BalanceImport({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const { slug: brand } = useBrand();
  return (
    <SpreadsheetImport
      t={t}
      title={t('import')}
      description={t('import.text')}
      template={TEMPLATE}
      megabytes={5}
      send={(file, { dryRun }) =>
        api.post('/v1/coins/opening-balances/import', { query: { brand, dryRun }, body: file })
      }
      preview={({ preview, coins }) => (
        <>
          <PreviewTable
            rows={preview}
            columns={[
              { header: t('partner'), cell: ({ partner }) => partner.name },
              { header: t('programme'), cell: ({ programme }) => programme },
              { header: t('coins'), cell: (row) => format.number(row.coins) },
              { header: t('validUntil'), cell: ({ expiresOn }) => format.date(expiresOn) },
            ]}
          />
          <Text>{t('import.sum', { coins: format.signed(coins) })}</Text>
        </>
      )}
      onClose={onClose}
    />
  );
}
