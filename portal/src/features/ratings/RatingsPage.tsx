import { Rating } from '@mantine/core';
import { IconEye, IconEyeOff, IconStar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

export default function RatingsPage(): ReactNode {
  const t = useT('ratings');
  const format = useFormat();
  const { run } = useAction(t);
  return (
    <Page title={t('nav.ratings')} description={t('description')}>
      <DataList
        path="/v1/ratings"
        label={t('nav.ratings')}
        search={t('searchHint')}
        defaultSort="RATED_DESC"
        empty={{ icon: IconStar, title: t('list.empty') }}
        columns={[
          { header: t('product'), sort: 'PRODUCT', cell: ({ product }) => product.name },
          {
            header: t('rating'),
            sort: 'STARS',
            cell: ({ stars }) => <Rating readOnly role="img" aria-label={`${stars} / 5`} value={stars} />,
          },
          { header: t('author'), cell: ({ author }) => author ?? NO_VALUE },
          { header: t('date'), sort: 'RATED', cell: ({ ratedAt }) => format.date(ratedAt) },
          {
            header: t('status'),
            cell: ({ hidden }) => (
              <StatusBadge tone={hidden ? 'neutral' : 'success'}>{t(hidden ? 'hidden' : 'counted')}</StatusBadge>
            ),
          },
        ]}
        filters={[{ name: 'hidden', label: t('hidden'), type: 'flag' }]}
        rowActions={({ id, hidden }) => [
          {
            label: t(hidden ? 'show' : 'hide'),
            icon: hidden ? IconEye : IconEyeOff,
            run: () =>
              run(() => api.patch('/v1/ratings/{id}', { path: { id }, body: { hidden: !hidden } }), {
                success: t('saved'),
              }),
          },
        ]}
      />
    </Page>
  );
}
