import { IconSignature } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

type Status = Schemas['PartnerAgreement']['status'];
const TONES: Record<Status, Tone> = { PENDING: 'warning', CONFIRMED: 'success', ENDED: 'neutral' };

export function Standing({ status }: { status: Status }): ReactNode {
  return <StatusBadge tone={TONES[status]}>{useT('agreements')(`status.${status}`)}</StatusBadge>;
}

/** A link may lead to an agreement of another of the user's brands. */
const only = (agreementID?: number) => (agreementID ? { agreementID, brand: undefined } : {});

/** Who has to confirm what: for one agreement, or for all. */
export function Standings({ agreementID }: { agreementID?: number }): ReactNode {
  const t = useT('agreements');
  const format = useFormat();
  const { isStaff } = useSession();
  const options = Object.keys(TONES).map((value) => ({ value, label: t(`status.${value}`) }));
  return (
    <DataList
      path="/v1/partner-agreements"
      query={only(agreementID)}
      label={t(isStaff ? 'partners' : 'nav.agreements')}
      defaultSort="STATUS_DESC"
      empty={{ icon: IconSignature, title: t('list.empty'), text: t(isStaff ? 'empty.standings' : 'empty.partner') }}
      filters={[{ name: 'status', label: t('status'), type: 'multi', options }]}
      rowID={({ agreement, partner }) => `${agreement.id} ${partner.id}`}
      rowLink={({ agreement, partner }) => (agreementID ? `/partner/${partner.id}` : `/agreement/${agreement.id}`)}
      columns={[
        !agreementID && { header: t('agreement'), sort: 'TITLE', cell: ({ agreement }) => agreement.title },
        isStaff && { header: t('partner'), sort: 'PARTNER', cell: ({ partner }) => partner.name },
        { header: t('status'), sort: 'STATUS', cell: ({ status }) => <Standing status={status} /> },
        {
          header: t('lastConfirmed'),
          sort: 'CONFIRMED',
          cell: ({ confirmedVersion: number, confirmedAt }) =>
            number ? `${t('versionNumber', { number })} · ${format.date(confirmedAt)}` : NO_VALUE,
        },
        { header: t('confirmedBy'), hideOnPhone: true, cell: ({ confirmedBy }) => confirmedBy ?? NO_VALUE },
      ]}
    />
  );
}

export function Confirmations({ agreementID }: { agreementID: number }): ReactNode {
  const t = useT('agreements');
  const format = useFormat();
  return (
    <DataList
      path="/v1/agreement-confirmations"
      query={only(agreementID)}
      label={t('confirmations')}
      defaultSort="CONFIRMED_DESC"
      columns={[
        { header: t('partner'), sort: 'PARTNER', cell: ({ partner }) => partner.name },
        { header: t('version'), cell: ({ version }) => version },
        { header: t('confirmedAt'), sort: 'CONFIRMED', cell: ({ confirmedAt }) => format.dateTime(confirmedAt) },
        { header: t('confirmedBy'), cell: ({ confirmedBy }) => confirmedBy || NO_VALUE },
      ]}
    />
  );
}
