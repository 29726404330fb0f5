import { IconSpeakerphone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { ACTIVITIES, latestAmount, RequestStatus, TONES } from './requests.tsx';
import { usePartnerFilter } from './use-partner-filter.tsx';

export function RequestList(): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const options = (name: string, values: string[]) => values.map((value) => ({ value, label: t(`${name}.${value}`) }));
  return (
    <DataList
      path="/v1/budget-requests"
      label={t('requests')}
      defaultSort="ID_DESC"
      empty={{ icon: IconSpeakerphone, title: t('requests.empty'), text: t('requests.emptyText') }}
      rowLink={({ id }) => `/marketing-budget/${id}`}
      columns={[
        { header: t('title'), cell: ({ title }) => title },
        useSession().isStaff && { header: t('partner'), cell: ({ partner }) => partner.name },
        { header: t('status'), cell: (request) => <RequestStatus request={request} /> },
        { header: t('date'), sort: 'ID', cell: ({ createdAt }) => format.date(createdAt) },
        {
          header: t('proof'),
          hideOnPhone: true,
          align: 'right',
          cell: ({ fileCount }) => format.number(fileCount || null),
        },
        { header: t('amount'), sort: 'AMOUNT', align: 'right', cell: (request) => format.money(latestAmount(request)) },
      ]}
      filters={[
        { name: 'status', label: t('status'), type: 'multi', options: options('status', Object.keys(TONES)) },
        { name: 'activity', label: t('activity'), type: 'multi', options: options('activity', ACTIVITIES) },
        { name: 'hasFiles', label: t('withProof'), type: 'flag' },
        usePartnerFilter(),
      ]}
    />
  );
}
