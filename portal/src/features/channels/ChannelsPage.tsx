import { Anchor, Button } from '@mantine/core';
import { IconPencil, IconPlus, IconSitemap, IconTrash } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { type Channel, ChannelDialog } from './ChannelDialog.tsx';

export default function ChannelsPage(): ReactNode {
  const t = useT('channels');
  const format = useFormat();
  const mayChange = useCan()('partners.manage');
  const { run } = useAction(t);
  const [editing, setEditing] = useState<{ channel?: Channel }>();

  const remove = ({ id, name }: Channel): Promise<boolean> =>
    run(() => api.delete('/v1/distribution-channels/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), text: t('delete.text'), confirmLabel: t('delete'), danger: true },
      success: t('deleted'),
    });

  const members = ({ id, partnerCount }: Channel): ReactNode => (
    <Anchor renderRoot={(props) => <Link {...props} to="/partners" search={{ channelID: `${id}` }} />}>
      {format.number(partnerCount)}
    </Anchor>
  );

  const create = mayChange && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
      {t('create')}
    </Button>
  );
  return (
    <Page title={t('nav.channels')} description={t('intro')} actions={create}>
      <DataList
        path="/v1/distribution-channels"
        label={t('nav.channels')}
        defaultSort="NAME_ASC"
        empty={{ icon: IconSitemap, title: t('empty.title'), text: t('empty.text') }}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('description'), cell: ({ description }) => description ?? NO_VALUE },
          { header: t('partners'), sort: 'PARTNERS', align: 'right', cell: members },
        ]}
        onRowClick={mayChange ? (channel) => setEditing({ channel }) : undefined}
        rowActions={(channel) => [
          mayChange && { label: t('edit'), icon: IconPencil, run: () => setEditing({ channel }) },
          mayChange && { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(channel) },
        ]}
      />
      {editing && <ChannelDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
