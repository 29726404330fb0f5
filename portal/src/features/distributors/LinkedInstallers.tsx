import { Button } from '@mantine/core';
import { IconLink, IconUnlink, IconUsersGroup } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { CompanySelect } from './CompanySelect.tsx';

const LINK = '/v1/solar/distributors/{id}/installers/{installerID}';

function LinkDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useT('distributors');
  const form = useApiForm({
    t,
    initialValues: { installerID: null as number | null },
    submit: ({ installerID }) => api.put(LINK, { path: { id, installerID: Number(installerID) } }),
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('link')} onClose={onClose}>
      <CompanySelect
        label={t('installer')}
        description={t('link.hint')}
        required
        {...form.getInputProps('installerID')}
      />
    </FormDialog>
  );
}

/** Staff name the distributor, and can change its links. A distributor's user sees their own. */
export function LinkedInstallers({ distributorID: id }: { distributorID?: number }): ReactNode {
  const t = useT('distributors');
  const format = useFormat();
  const { run } = useAction(t);
  const [linking, setLinking] = useState(false);
  const unlink = (path: { id: number; installerID: number }, name: string): unknown =>
    run(() => api.delete(LINK, { path }), { success: t('unlinked', { name }) });
  return (
    <>
      <DataList
        path="/v1/solar/distributors/installers"
        query={{ distributorID: id }}
        label={t('nav.linkedInstallers')}
        defaultSort="NAME_ASC"
        empty={{ icon: IconUsersGroup, title: t('links.empty'), text: t(id ? 'link.hint' : 'links.ask') }}
        tools={
          id && (
            <Button variant="default" leftSection={<IconLink size={16} aria-hidden />} onClick={() => setLinking(true)}>
              {t('link')}
            </Button>
          )
        }
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('address.city'), sort: 'CITY', cell: format.address },
          { header: t('address.country'), cell: ({ country }) => format.country(country) },
        ]}
        rowActions={
          id
            ? (row) => [
                { label: t('unlink'), icon: IconUnlink, run: () => unlink({ id, installerID: row.id }, row.name) },
              ]
            : undefined
        }
      />
      {id && linking && <LinkDialog id={id} onClose={() => setLinking(false)} />}
    </>
  );
}
