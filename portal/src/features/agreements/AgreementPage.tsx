import { Button } from '@mantine/core';
import { IconArchive, IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useSession } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { useChannelOptions } from '../channels/membership.ts';
import { useTiers } from '../partners/partner.ts';
import { AgreementDialog } from './AgreementDialog.tsx';
import { Draft } from './Draft.tsx';
import { PartnerView } from './PartnerView.tsx';
import { Confirmations, Standings } from './Standings.tsx';
import { AgreementState, Versions } from './Versions.tsx';

interface Props {
  agreement: Schemas['Agreement'];
}

const MOST_NAMES = 6;

function AssignedTo({ agreement: { audience, partners } }: Props): ReactNode {
  const t = useT('agreements');
  const format = useFormat();
  const { nameOf } = useTiers();
  const channels = useChannelOptions().filter(({ value }) => audience?.channelIDs.includes(Number(value)));
  if (audience?.allPartners) return t('assigned.all');
  const names = [
    ...(audience?.tiers.map(nameOf) ?? []),
    ...channels.map(({ label }) => label),
    ...partners.map(({ name }) => name),
  ];
  const more = names.length > MOST_NAMES ? ` (+${names.length - MOST_NAMES})` : '';
  return names.length > 0
    ? t('assigned.some', { names: format.list(names.slice(0, MOST_NAMES)) + more })
    : t('assigned.none');
}

function Actions({ agreement }: Props): ReactNode {
  const t = useT('agreements');
  const navigate = useNavigate();
  const { run, running } = useAction(t);
  const [editing, setEditing] = useState(false);
  const {
    id,
    title,
    archived,
    version,
    versions: [latest],
  } = agreement;
  const path = { id };
  const archive = () =>
    run(() => api.patch('/v1/agreements/{id}', { path, body: { archived: !archived } }), {
      confirm: archived ? undefined : { title: t('archive'), text: t('archive.text'), confirmLabel: t('archive') },
    });
  const remove = () =>
    run(() => api.delete('/v1/agreements/{id}', { path }), {
      confirm: { title: t('discardDraft'), text: title, confirmLabel: t('delete'), danger: true },
      onSuccess: () => navigate({ to: '/agreements', ignoreBlocker: true }),
    });
  const redraft = (text: string) => () =>
    run(() => api.post('/v1/agreements/{id}/versions', { path, body: { text } }), {
      onSuccess: () => navigate({ to: '.', search: {} }),
    });
  return (
    <>
      <ActionMenu
        bordered
        actions={[
          version
            ? { label: t(archived ? 'restore' : 'archive'), icon: IconArchive, run: archive }
            : { label: t('delete'), icon: IconTrash, danger: true, run: remove },
        ]}
      />
      <Button variant="default" onClick={() => setEditing(true)}>
        {t('assign')}
      </Button>
      {latest?.publishedAt && !archived && (
        <Button loading={running} onClick={redraft(latest.text)}>
          {t('newVersion')}
        </Button>
      )}
      <Suspense>{editing && <AgreementDialog agreement={agreement} onClose={() => setEditing(false)} />}</Suspense>
    </>
  );
}

function StaffView({ agreement }: Props): ReactNode {
  const t = useT('agreements');
  const { id, title, audience, versions } = agreement;
  const draft = versions.find(({ publishedAt }) => !publishedAt);
  const texts = (
    <>
      {draft && <Draft key={draft.id} draft={draft} />}
      <Versions versions={versions} />
    </>
  );
  return (
    <Page
      title={title}
      badges={<AgreementState agreement={agreement} />}
      description={audience && <AssignedTo agreement={agreement} />}
      back={{ to: '/agreements', label: t('nav.agreements') }}
      actions={audience && <Actions agreement={agreement} />}
    >
      <PageTabs
        tabs={[
          { value: 'text', label: t('text'), content: texts },
          { value: 'partners', label: t('partners'), content: <Standings agreementID={id} /> },
          { value: 'confirmations', label: t('confirmations'), content: <Confirmations agreementID={id} /> },
        ]}
      />
    </Page>
  );
}

export default function AgreementPage({ params }: PageProps): ReactNode {
  const View = useSession().isStaff ? StaffView : PartnerView;
  return (
    <Loaded query={useGet('/v1/agreements/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(agreement) => <View key={agreement.id} agreement={agreement} />}
    </Loaded>
  );
}
