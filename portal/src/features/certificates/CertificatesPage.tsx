import { Button } from '@mantine/core';
import { IconAdjustments, IconCertificate, IconDownload, IconFileZip, IconSend } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { download } from '../../api/download.ts';
import type { Query, Schemas } from '../../api/types.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { useCountryOptions } from '../../components/fields/CountrySelect.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import type { Filter } from '../../components/list/types.ts';
import { useListState } from '../../components/list/use-list-state.ts';
import { Page } from '../../components/page/Page.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { CertificateStatus, statusOptions } from './CertificateStatus.tsx';
import { SendDialog } from './SendDialog.tsx';

const ARCHIVE = '/v1/solar/certificates/archive';

const isValid = ({ status }: Schemas['Certificate']): boolean => status === 'VALID';

export default function CertificatesPage(): ReactNode {
  const t = useT('certificates');
  const format = useFormat();
  const can = useCan();
  const { isStaff } = useSession();
  const { slug: brand } = useBrand();
  const { run, running } = useAction(t);
  const [sendingID, setSendingID] = useState<number>();
  const filters: Filter[] = [
    { name: 'status', label: t('status'), type: 'multi', options: statusOptions(t) },
    { name: 'country', label: t('address.country'), type: 'select', options: useCountryOptions() },
    { name: 'from', label: t('from'), type: 'date' },
    { name: 'to', label: t('to'), type: 'date' },
  ];
  const { criteria } = useListState(filters, undefined, '');
  const saveArchive = (query: Query<'get', typeof ARCHIVE>): Promise<boolean> =>
    run(() => download(ARCHIVE, { query: { ...query, brand } }));

  const actions = (
    <>
      {can('brands.write') && (
        <Button
          component={Link}
          to="/warranty-terms"
          variant="default"
          leftSection={<IconAdjustments size={16} aria-hidden />}
        >
          {t('terms.page')}
        </Button>
      )}
      <Button
        loading={running}
        leftSection={<IconFileZip size={16} aria-hidden />}
        onClick={() => saveArchive(criteria)}
      >
        {t('downloadAll')}
      </Button>
    </>
  );
  return (
    <Page title={t('nav.certificates')} description={t('intro')} actions={actions}>
      <DataList
        path="/v1/solar/certificates"
        label={t('nav.certificates')}
        search={t('searchHint')}
        defaultSort="ISSUED_DESC"
        empty={{ icon: IconCertificate, title: t('empty.title'), text: t('empty.text') }}
        filters={filters}
        rowLink={({ project }) => `/registration/${project.id}`}
        columns={[
          { header: t('owner'), sort: 'OWNER', cell: ({ owner, project }) => owner ?? project.name },
          { header: t('number'), cell: ({ number }) => number },
          { header: t('status'), cell: ({ status }) => <CertificateStatus status={status} /> },
          { header: t('address.city'), cell: ({ city }) => city ?? NO_VALUE },
          isStaff && { header: t('recipient.INSTALLER'), cell: ({ installer }) => installer.name },
          { header: t('size'), sort: 'SIZE', align: 'right', cell: ({ size }) => `${format.number(size)}\u00a0kWp` },
          { header: t('issued'), sort: 'ISSUED', cell: ({ issuedAt }) => format.date(issuedAt) },
        ]}
        rowActions={(row) => [
          isValid(row) && {
            label: t('downloadPdf'),
            icon: IconDownload,
            run: () => run(() => download('/v1/solar/projects/{id}/certificate', { path: { id: row.project.id } })),
          },
          isValid(row) &&
            can('projects.write') && { label: t('send'), icon: IconSend, run: () => setSendingID(row.project.id) },
        ]}
        bulkActions={[
          {
            label: t('downloadZip'),
            icon: IconFileZip,
            disabled: (rows) => !rows.some(isValid),
            run: (rows) => saveArchive({ projectID: rows.filter(isValid).map(({ project }) => project.id) }),
          },
        ]}
      />
      {sendingID && <SendDialog projectID={sendingID} onClose={() => setSendingID(undefined)} />}
    </Page>
  );
}
