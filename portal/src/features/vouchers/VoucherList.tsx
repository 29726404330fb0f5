import { Text } from '@mantine/core';
import { IconArrowBackUp, IconCash, IconDownload, IconTicket } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { NO_VALUE } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { usePartnerFilter } from '../budgets/use-partner-filter.tsx';
import { useCoinFormat } from '../coins/coins.ts';
import { type Payment, PaymentDialog } from './PaymentDialog.tsx';
import { Code, TONES, useDownload, type Voucher, VoucherStatus } from './vouchers.tsx';

const paymentOf = (vouchers: Voucher[], onPaid?: () => void): Payment => ({
  voucherIDs: vouchers.map(({ id }) => id),
  amounts: vouchers.map(({ value }) => value),
  distributors: vouchers.flatMap(({ distributor }) => distributor?.name ?? []),
  onPaid,
});

/** Of one partner or, without `partnerID`, all that the user may see. */
export function VoucherList({ partnerID }: { partnerID?: number }): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  const can = useCan();
  const download = useDownload();
  const { run } = useAction(t);
  const [payment, setPayment] = useState<Payment>();
  const partnerFilter = usePartnerFilter();
  const ofMany = useSession().isStaff && !partnerID;

  const cancel = ({ id, coins }: Voucher): Promise<boolean> =>
    run(() => api.post('/v1/vouchers/{id}/cancellation', { path: { id } }), {
      confirm: {
        title: t('void.title'),
        text: t('void.text', { coins: format.number(coins) }),
        confirmLabel: t('void'),
        cancelLabel: t('void.keep'),
        danger: true,
      },
      success: t('void.done'),
    });

  const acceptance = ({ distributor, usedAt }: Voucher): ReactNode =>
    distributor ? (
      <>
        {distributor.name}
        <Text c="dimmed" fz={13}>
          {format.date(usedAt)}
        </Text>
      </>
    ) : (
      NO_VALUE
    );

  return (
    <>
      <DataList
        path="/v1/vouchers"
        query={{ partnerID }}
        label={t('nav.vouchers')}
        defaultSort="ID_DESC"
        empty={{ icon: IconTicket, title: t('empty'), text: t('emptyText') }}
        columns={[
          { header: t('code'), cell: (voucher) => <Code voucher={voucher} /> },
          ofMany && { header: t('holder'), cell: ({ partner }) => partner.name },
          { header: t('status'), cell: (voucher) => <VoucherStatus voucher={voucher} /> },
          !ofMany && {
            header: t('issuedOn'),
            sort: 'ID',
            hideOnPhone: true,
            cell: ({ createdAt }) => format.date(createdAt),
          },
          { header: t('validUntil'), sort: 'VALID_UNTIL', cell: ({ validUntil }) => format.date(validUntil) },
          { header: t('usedAt'), sort: 'USED', cell: acceptance },
          { header: t('value'), sort: 'VALUE', align: 'right', cell: ({ value }) => format.money(value) },
        ]}
        filters={[
          {
            name: 'status',
            label: t('status'),
            type: 'multi',
            options: Object.keys(TONES).map((value) => ({ value, label: t(`status.${value}`) })),
          },
          ofMany && partnerFilter,
        ]}
        rowActions={(voucher) => {
          const mayChange = voucher.status === 'AVAILABLE' && can('coins.redeem');
          const mayPay = voucher.status === 'USED' && can('coins.manage');
          return [
            mayChange && { label: t('pdf'), icon: IconDownload, run: () => download(voucher) },
            mayChange && { label: t('void'), icon: IconArrowBackUp, danger: true, run: () => cancel(voucher) },
            mayPay && { label: t('pay'), icon: IconCash, run: () => setPayment(paymentOf([voucher])) },
          ];
        }}
        bulkActions={[
          can('coins.manage') && {
            label: t('pay'),
            icon: IconCash,
            disabled: (vouchers) => vouchers.some(({ status }) => status !== 'USED'),
            run: (vouchers, clearSelection) => setPayment(paymentOf(vouchers, clearSelection)),
          },
        ]}
      />
      {payment && <PaymentDialog {...payment} onClose={() => setPayment(undefined)} />}
    </>
  );
}
