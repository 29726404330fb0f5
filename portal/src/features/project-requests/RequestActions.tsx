import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useCan } from '../../app/session.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { ApproveDialog, RejectDialog } from './DecisionDialogs.tsx';
import type { Request } from './request.ts';

/** For an open request: reviewers decide it, and its installer can withdraw it. */
export function RequestActions({ request }: { request: Request }): ReactNode {
  const t = useT('project-requests');
  const can = useCan();
  const { run, running } = useAction(t);
  const [deciding, setDeciding] = useState<'approve' | 'reject'>();
  const dialog = { request, onClose: () => setDeciding(undefined) };

  if (can('reviews.write')) {
    return (
      <>
        <Button variant="default" onClick={() => setDeciding('reject')}>
          {t('reject')}
        </Button>
        <Button disabled={request.obstacle !== null} onClick={() => setDeciding('approve')}>
          {t(request.kind === 'DISPUTE' ? 'uphold' : 'approve')}
        </Button>
        {deciding === 'approve' && <ApproveDialog {...dialog} />}
        {deciding === 'reject' && <RejectDialog {...dialog} />}
      </>
    );
  }
  const withdraw = (): Promise<boolean> =>
    run(() => api.post('/v1/solar/project-requests/{id}/withdraw', { path: { id: request.id } }), {
      confirm: { title: t('withdraw.title'), text: t('withdraw.text'), confirmLabel: t('withdraw') },
    });
  return (
    can('projects.write') && (
      <Button variant="default" loading={running} onClick={withdraw}>
        {t('withdraw')}
      </Button>
    )
  );
}
