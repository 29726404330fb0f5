import { IconCoins } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useCoinFormat } from './coins.ts';

export function PartnerBalances(): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const programmes = useGet('/v1/programmes', { query: { brand: useBrand().slug } }).data?.list ?? [];
  const levels = programmes.flatMap((own) => own.levels.map(({ code }) => [code, format.level(own, code)] as const));
  const programmeOf = ({ id }: { id: number }) => programmes.find((own) => own.id === id);
  return (
    <DataList
      path="/v1/coins/partners"
      label={t('partners')}
      defaultSort="BALANCE_DESC"
      rowID={({ partner, programme }) => `${partner.id}-${programme.id}`}
      rowLink={({ partner }) => `/recoins/${partner.id}`}
      empty={{ icon: IconCoins, title: t('partners.empty'), text: t('noProgramme.text') }}
      columns={[
        { header: t('partner'), sort: 'NAME', cell: ({ partner }) => partner.name },
        { header: t('address.country'), hideOnPhone: true, cell: ({ country }) => format.country(country) },
        {
          header: t('programme'),
          cell: ({ programme, isMember }) => (isMember ? programme.name : `${programme.name} (${t('formerMember')})`),
        },
        {
          header: t('level'),
          cell: ({ programme, level }) => (level ? format.level(programmeOf(programme), level) : NO_VALUE),
        },
        { header: t('terms.acceptedColumn'), hideOnPhone: true, cell: (row) => format.date(row.termsAcceptedAt) },
        { header: t('thisYear'), sort: 'VOLUME', align: 'right', cell: ({ yearKw }) => format.kw(yearKw) },
        { header: t('balance'), sort: 'BALANCE', align: 'right', cell: ({ balance }) => format.number(balance) },
      ]}
      filters={[
        {
          name: 'programmeID',
          label: t('programme'),
          type: 'select',
          options: programmes.map(({ id, name }) => ({ value: `${id}`, label: name })),
        },
        {
          name: 'level',
          label: t('level'),
          type: 'multi',
          options: [...new Map(levels)].map(([value, label]) => ({ value, label })),
        },
        { name: 'termsAccepted', label: t('terms.acceptedColumn'), type: 'flag' },
      ]}
    />
  );
}
