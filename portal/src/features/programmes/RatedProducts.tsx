import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

/** Shows whether the rates meet the catalog's spelling. */
export function RatedProducts({ programmeID }: { programmeID: number }): ReactNode {
  const t = useT('programmes');
  const format = useFormat();
  return (
    <>
      <Text c="dimmed">{t('products.hint')}</Text>
      <DataList
        path="/v1/programmes/{id}/products"
        pathValues={{ id: programmeID }}
        label={t('products')}
        defaultSort="NAME_ASC"
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('family'), cell: ({ family }) => family ?? NO_VALUE },
          { header: t('watts'), align: 'right', cell: ({ watts }) => format.number(watts) },
          { header: t('coinsPerKw'), align: 'right', cell: ({ coinsPerKw }) => format.number(coinsPerKw) },
        ]}
      />
    </>
  );
}
