import { Button, Text } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { hasCode } from '../../../api/problem.ts';
import { refreshQueries } from '../../../api/queries.ts';
import { confirm } from '../../../lib/confirm.ts';
import { useT } from '../../../lib/texts.ts';
import { toast } from '../../../lib/toast.ts';
import { useOnceOnly } from '../../budgets/money.ts';
import { PanelTotal } from '../panels/PanelTotal.tsx';
import { type Project, showProject } from '../project.ts';
import type { Autosave } from './autosave.ts';
import { goToStep, type Obstacle, STEP_OF } from './steps.ts';

interface Props {
  project: Project;
  obstacles: Obstacle[];
  autosave: Autosave;
  /** A serial has been typed, but not added. */
  hasTypedNumber(): boolean;
}

/** Always in view: it says what is missing and leads there, and then it registers. */
export function RegisterBar({ project, obstacles, autosave, hasTypedNumber }: Props): ReactNode {
  const t = useT('projects');
  const headers = useOnceOnly();
  const [busy, setBusy] = useState(false);
  const [first] = obstacles;

  async function isReady(): Promise<boolean> {
    if (hasTypedNumber()) {
      toast.warning(t('typedNotAdded'));
      goToStep('panels');
      return false;
    }
    if (!(await autosave.flush())) {
      toast.warning(t('autosave.failed'));
      document.querySelector<HTMLElement>('main [aria-invalid=true]')?.focus();
      return false;
    }
    if (!project.warnings.some(({ code }) => code === 'LIKELY_DUPLICATE')) return true;
    return confirm({ title: t('registerAnyway'), text: t('warning.LIKELY_DUPLICATE'), confirmLabel: t('register') });
  }

  async function register(): Promise<void> {
    setBusy(true);
    try {
      if (!(await isReady())) return;
      showProject(await api.post('/v1/solar/projects/{id}/register', { path: { id: project.id }, headers }));
      toast.success(t('registeredToast'));
      scrollTo(0, 0);
      document.getElementById('content')?.focus({ preventScroll: true });
    } catch (error) {
      // A colleague was quicker, and the reload shows the result.
      if (!hasCode(error, 'project_registered')) toast.failure(error, t);
    } finally {
      setBusy(false);
    }
    await refreshQueries();
  }

  return (
    <div className="wizard-bar">
      <div role="status">
        <Text fw={650}>{t(first ? 'stillMissing' : 'ready')}</Text>
        <Text c="dimmed" fz={13} lh={1.3}>
          {first ? obstacles.map((obstacle) => t(`obstacle.${obstacle}`)).join(', ') : <PanelTotal project={project} />}
        </Text>
      </div>
      {first ? (
        <Button
          size="md"
          variant="default"
          rightSection={<IconArrowRight size={16} aria-hidden />}
          onClick={() => goToStep(STEP_OF[first])}
        >
          {t('next')}
        </Button>
      ) : (
        <Button size="md" loading={busy} onClick={register}>
          {t('register')}
        </Button>
      )}
    </div>
  );
}
