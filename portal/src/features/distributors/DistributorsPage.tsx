import { Button, Text } from '@mantine/core';
import { IconBuildingWarehouse, IconPlus, IconUpload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useCountryOptions } from '../../components/fields/CountrySelect.tsx';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { DistributorDialog, ImportDialog } from './DistributorDialogs.tsx';
import { DistributorStatus, TONES } from './DistributorStatus.tsx';
import { useDistributorActions } from './use-distributor-actions.tsx';

export default function DistributorsPage(): ReactNode {
  const t = useT('distributors');
  const format = useFormat();
  const countries = useCountryOptions();
  const { actionsFor, dialogs } = useDistributorActions();
  const [open, setOpen] = useState<'create' | 'import'>();
  const statuses = Object.keys(TONES).map((value) => ({ value, label: t(`status.${value}`) }));
  return (
    <Page
      title={t('nav.distributors')}
      description={t('intro')}
      actions={
        <>
          <Button
            variant="default"
            leftSection={<IconUpload size={16} aria-hidden />}
            onClick={() => setOpen('import')}
          >
            {t('import')}
          </Button>
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setOpen('create')}>
            {t('create')}
          </Button>
        </>
      }
    >
      <DataList
        path="/v1/solar/distributors"
        label={t('nav.distributors')}
        defaultSort="STATUS_ASC"
        empty={{ icon: IconBuildingWarehouse, title: t('empty.title'), text: t('empty.text') }}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('field.countries'), cell: (row) => row.countries.map(format.country).join(', ') },
          { header: t('installers'), align: 'right', cell: ({ installerCount }) => format.number(installerCount) },
          {
            header: t('status'),
            sort: 'STATUS',
            cell: ({ status, proposedBy }) => (
              <>
                <DistributorStatus status={status} />
                {proposedBy && (
                  <Text c="dimmed" size="xs">
                    {proposedBy.name}
                  </Text>
                )}
              </>
            ),
          },
        ]}
        filters={[
          { name: 'status', label: t('status'), type: 'multi', options: statuses },
          { name: 'country', label: t('address.country'), type: 'select', options: countries },
        ]}
        rowLink={({ id }) => `/distributor/${id}`}
        rowActions={actionsFor}
      />
      {open === 'create' && <DistributorDialog onClose={() => setOpen(undefined)} />}
      {open === 'import' && <ImportDialog onClose={() => setOpen(undefined)} />}
      {dialogs}
    </Page>
  );
}
