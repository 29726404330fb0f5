import { Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

type Change = Schemas['Change'];

const TONES: Record<Change['action'], Tone> = {
  CREATED: 'success',
  UPDATED: 'neutral',
  DELETED: 'danger',
  APPROVED: 'success',
  REJECTED: 'danger',
  MERGED: 'info',
  INVITED: 'info',
  HIDDEN: 'warning',
  RESTORED: 'success',
  IMPORTED: 'info',
  REGISTERED: 'success',
  INVALIDATED: 'warning',
  REVALIDATED: 'success',
  REVERSED: 'danger',
  SENT: 'info',
  REVOKED: 'danger',
  CONFIRMED: 'success',
  EXPORTED: 'info',
  ERASED: 'danger',
};

/** Whether a company's history can show it. As a record, so that the compiler reports a kind that the API has gained. */
const OF_PARTNERS: Record<Change['entity'], boolean> = {
  USER: true,
  PARTNER: true,
  STORE: true,
  LEAD: true,
  DEMO_DEVICE: true,
  CAMPAIGN: false,
  PRODUCT: false,
  CLASS_OF_GOODS: false,
  CHANNEL: false,
  IMPORT: true,
  POSTCODES: false,
  LOCATOR: true,
  BRAND: false,
  SETTING: false,
  TERM: false,
  API_KEY: true,
  WEBHOOK: true,
  DISTRIBUTOR: true,
  DELIVERY: true,
  CONSUMER: true,
  PROJECT: true,
  PROJECT_REQUEST: true,
  CLAIM: true,
  PROGRAMME: false,
  COINS: true,
  VOUCHER: true,
  BUDGET: true,
  BUDGET_REQUEST: true,
  SALE: true,
  BANK_ACCOUNT: true,
  BANK_DIRECTORY: false,
  PAYOUT_BATCH: false,
  AUDIT_CAMPAIGN: false,
  AUDIT: true,
  AGREEMENT: true,
  CONTEST: true,
  ARTICLE: false,
  SHOP: false,
  TRANSLATION: false,
  MAIL: false,
  JOB: false,
};

/** The brand's change log or, with `partnerID` or `storeID`, one company's or store's history. */
export function ChangeList({ partnerID, storeID }: { partnerID?: number; storeID?: number }): ReactNode {
  const t = useT('change-log');
  const format = useFormat();
  const options = (prefix: string, values: string[]): { value: string; label: string }[] =>
    values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));

  const entities = Object.entries(OF_PARTNERS).flatMap(([entity, isOfPartners]) =>
    isOfPartners || !partnerID ? entity : [],
  );
  const record = ({ entity, entityID, entityName }: Change): ReactNode => (
    <>
      {entityName ?? `${t(`entity.${entity}`)}${entityID ? ` #${entityID}` : ''}`}
      {entityName && (
        <Text size="xs" c="dimmed" fw={400}>
          {t(`entity.${entity}`)}
        </Text>
      )}
    </>
  );
  const fieldNames = ({ fields }: Change): string =>
    [...new Set(fields.map((name) => t([`field.${name}`, 'field.other'], { name })))].join(', ') || NO_VALUE;

  return (
    <DataList
      path="/v1/changes"
      query={storeID ? { entity: 'STORE', entityID: storeID } : { partnerID }}
      label={t('nav.changeLog')}
      search={!storeID && t('searchHint')}
      defaultSort="DATE_DESC"
      empty={{ icon: IconHistory, title: t('empty.title'), text: t('empty.text') }}
      columns={[
        !storeID && { header: t('record'), cell: record },
        {
          header: t('action'),
          cell: ({ action }) => <StatusBadge tone={TONES[action]}>{t(`action.${action}`)}</StatusBadge>,
        },
        { header: t('fields'), cell: fieldNames },
        !partnerID && !storeID && { header: t('entity.PARTNER'), cell: ({ partner }) => partner?.name || NO_VALUE },
        { header: t('author'), cell: ({ author }) => (author ? author.name || t('removedUser') : t('nobody')) },
        { header: t('time'), sort: 'DATE', cell: ({ createdAt }) => format.dateTime(createdAt) },
      ]}
      filters={[
        !storeID && {
          name: 'entity',
          label: t('record'),
          type: 'select',
          options: options('entity', entities).sort((a, b) => a.label.localeCompare(b.label)),
        },
        { name: 'action', label: t('action'), type: 'select', options: options('action', Object.keys(TONES)) },
        { name: 'from', label: t('from'), type: 'date' },
        { name: 'to', label: t('to'), type: 'date' },
      ]}
    />
  );
}
