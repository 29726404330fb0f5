import { Button } from '@mantine/core';
import { IconExternalLink, IconEyeOff, IconKey, IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { CopyButton } from '../../components/CopyButton.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { Contest } from './contest.tsx';

export function StaffActions({ contest }: { contest: Contest }): ReactNode {
  const { id, kind, status, published, url, rankingUrl } = contest;
  const t = useT('contests');
  const navigate = useNavigate();
  const { run, running } = useAction(t);
  const path = { id };
  const asking = (deed: string, label = t(deed)) => ({ title: label, text: t(`${deed}.text`), confirmLabel: label });

  const publish = (wanted: boolean) =>
    run(() => api.patch('/v1/contests/{id}', { path, body: { published: wanted } }), { success: t('saved') });
  const finish = () =>
    run(() => api.post('/v1/contests/{id}/finish', { path }), {
      confirm: asking('finish', t(`finish.${kind}`)),
      success: t('finish.done'),
    });
  const renewSecret = () =>
    run(() => api.post('/v1/contests/{id}/page-secret', { path }), {
      confirm: asking('secret.renew'),
      success: t('saved'),
    });
  const remove = () =>
    run(() => api.delete('/v1/contests/{id}', { path }), {
      confirm: { ...asking('contest.delete'), danger: true },
      onSuccess: () => navigate({ to: '/contests' }),
    });

  return (
    <>
      <ActionMenu
        bordered
        actions={[
          kind === 'AWARD' && { label: t('secret.renew'), icon: IconKey, run: renewSecret },
          published && { label: t('unpublish'), icon: IconEyeOff, run: () => publish(false) },
          status !== 'FINISHED' && { label: t('contest.delete'), icon: IconTrash, danger: true, run: remove },
        ]}
      />
      {published && rankingUrl && <CopyButton value={rankingUrl} label={t('ranking.copy')} />}
      {published ? (
        <Button
          variant="default"
          component="a"
          href={url}
          target="_blank"
          leftSection={<IconExternalLink size={16} aria-hidden />}
        >
          {t('publicPage')}
        </Button>
      ) : (
        <Button loading={running} onClick={() => publish(true)}>
          {t('publish')}
        </Button>
      )}
      {status === 'CLOSED' && (
        <Button loading={running} onClick={finish}>
          {t(`finish.${kind}`)}
        </Button>
      )}
    </>
  );
}
