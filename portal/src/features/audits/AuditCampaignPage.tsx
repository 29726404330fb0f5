import { Button } from '@mantine/core';
import { IconPlayerPlay, IconPlayerStop, IconPlus, IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useCan } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { AuditList } from './AuditList.tsx';
import { CampaignForm } from './CampaignForm.tsx';
import { StoresDialog } from './StoresDialog.tsx';

function Actions({ campaign }: { campaign: Schemas['AuditCampaign'] }): ReactNode {
  const t = useT('audits');
  // Loaded with the page: fetching them for the dialog would blank it.
  useT('audiences');
  const navigate = useNavigate();
  const { run } = useAction(t);
  const [adding, setAdding] = useState(false);
  const { id, name, ended } = campaign;
  const toggle = () => api.patch('/v1/audit-campaigns/{id}', { path: { id }, body: { ended: !ended } });
  const end = () =>
    run(toggle, { confirm: { title: t('end'), text: t('end.text'), confirmLabel: t('end'), danger: true } });
  const remove = () =>
    run(() => api.delete('/v1/audit-campaigns/{id}', { path: { id } }), {
      confirm: { title: t('deleteCampaign'), text: name, confirmLabel: t('delete'), danger: true },
      onSuccess: () => navigate({ to: '/audits', search: { tab: 'campaigns' }, ignoreBlocker: true }),
    });
  return (
    <>
      <ActionMenu
        bordered
        actions={[
          ended
            ? { label: t('resume'), icon: IconPlayerPlay, run: () => run(toggle) }
            : { label: t('end'), icon: IconPlayerStop, run: end },
          { label: t('delete'), icon: IconTrash, danger: true, run: remove },
        ]}
      />
      {!ended && (
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setAdding(true)}>
          {t('addStores')}
        </Button>
      )}
      {adding && <StoresDialog campaign={campaign} onClose={() => setAdding(false)} />}
    </>
  );
}

export default function AuditCampaignPage({ params }: PageProps): ReactNode {
  const t = useT('audits');
  const isManager = useCan()('audits.manage');
  const query = useGet(
    '/v1/audit-campaigns/{id}',
    { path: { id: Number(params.id) } },
    { enabled: Boolean(params.id) },
  );
  const back = { to: '/audits', label: t('nav.audits') };
  if (!params.id) {
    return (
      <Page title={t('newCampaign')} back={back} narrow>
        <CampaignForm />
      </Page>
    );
  }
  return (
    <Loaded query={query} wholePage>
      {(campaign) => (
        <Page
          title={campaign.name}
          back={back}
          badges={campaign.ended && <StatusBadge tone="neutral">{t('ended')}</StatusBadge>}
          actions={isManager && <Actions campaign={campaign} />}
        >
          <PageTabs
            tabs={[
              { value: 'audits', label: t('nav.audits'), content: <AuditList campaignID={campaign.id} /> },
              {
                value: 'details',
                label: t('details'),
                content: <CampaignForm key={campaign.id} campaign={campaign} />,
              },
            ]}
          />
        </Page>
      )}
    </Loaded>
  );
}
