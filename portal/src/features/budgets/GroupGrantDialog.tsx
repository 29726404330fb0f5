import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Body, Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { GrantPreview } from './GrantPreview.tsx';

export interface PlannedGrant {
  body: Body<'post', '/v1/budgets/grants'>;
  report: Schemas['BudgetGrantReport'];
}

export function GroupGrantDialog({ body, report, onClose }: PlannedGrant & { onClose(): void }): ReactNode {
  const t = useT('budgets');
  const format = useFormat();
  const navigate = useNavigate();
  const { slug: brand } = useBrand();
  const { run, running } = useAction(t);
  const changes = report.created + report.updated;
  const grant = (): Promise<boolean> =>
    run(() => api.post('/v1/budgets/grants', { query: { brand }, body }), {
      success: t('grant.done'),
      onSuccess: () => navigate({ to: '/marketing-budgets', search: { tab: 'transactions' } }),
    });
  return (
    <Dialog title={body.name} onClose={onClose}>
      <Stack>
        <Group gap="xl">
          {(['created', 'updated', 'unchanged'] as const).map((outcome) => (
            <Stat key={outcome} label={t(`grant.${outcome}`)} value={format.number(report[outcome])} />
          ))}
        </Group>
        {changes > 0 ? <GrantPreview report={report} /> : <Text c="dimmed">{t('grant.nothing')}</Text>}
        {report.overdrawn.length > 0 && (
          <Alert color="yellow" role="note" py="xs">
            {t('grant.overdrawn', { names: format.list(report.overdrawn.map(({ name }) => name)) })}
          </Alert>
        )}
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          {t('back')}
        </Button>
        <Button disabled={changes === 0} loading={running} onClick={grant}>
          {t('transaction.submit')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
