import { IconUserSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { type Choice, PersonDialog } from './PersonDialog.tsx';

const only = (records: Schemas['PersonalRecord'][]): Choice => ({
  records: records.map(({ kind, id }) => ({ kind, id })),
});

export default function PrivacyPage(): ReactNode {
  const t = useT('privacy');
  const format = useFormat();
  const [open, setOpen] = useState<{ choice: Choice; clearSelection?(): void }>();

  function closeAfterErasure(): void {
    open?.clearSelection?.();
    setOpen(undefined);
  }

  return (
    <Page title={t('nav.privacy')} description={t('description')}>
      <DataList
        path="/v1/privacy/records"
        label={t('nav.privacy')}
        search={t('searchHint')}
        exportable={false}
        defaultSort="NAME_ASC"
        rowID={({ kind, id }) => `${kind} ${id}`}
        empty={{ icon: IconUserSearch, title: t('start.title'), text: t('start.text') }}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name, email }) => name || email || NO_VALUE },
          { header: t('email'), sort: 'EMAIL', cell: ({ email }) => email ?? NO_VALUE },
          { header: t('kind'), cell: ({ kind }) => t(`kind.${kind}`) },
          { header: t('address.city'), cell: ({ city }) => city ?? NO_VALUE },
          { header: t('holder'), cell: ({ holder }) => holder ?? NO_VALUE },
          { header: t('created'), sort: 'CREATED', hideOnPhone: true, cell: ({ createdAt }) => format.date(createdAt) },
        ]}
        onRowClick={(record) => setOpen({ choice: record.email ? { email: record.email } : only([record]) })}
        bulkActions={[
          {
            label: t('exportOrErase'),
            run: (records, clearSelection) => setOpen({ choice: only(records), clearSelection }),
          },
        ]}
      />
      {open && <PersonDialog choice={open.choice} onClose={() => setOpen(undefined)} onErased={closeAfterErasure} />}
    </Page>
  );
}
