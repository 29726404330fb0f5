import { Button } from '@mantine/core';
import { IconAlertTriangle, IconLock, IconMapQuestion } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { ApiError, problemText } from '../api/problem.ts';
import { EmptyState } from '../components/page/EmptyState.tsx';
import { useTitle } from '../components/page/use-title.ts';
import { commonText, useT } from '../lib/texts.ts';
import { restartAt } from '../lib/unsaved.ts';
import type { Icon } from './feature.ts';
import { checkForUpdate } from './updates.ts';

function DeadEnd({ name, icon }: { name: string; icon: Icon }): ReactNode {
  const t = useT();
  useTitle(t(`${name}.title`));
  const home = (
    <Button component={Link} to="/" variant="default">
      {t('toDashboard')}
    </Button>
  );
  return <EmptyState wholePage icon={icon} title={t(`${name}.title`)} text={t(`${name}.text`)} action={home} />;
}

export const NotFound = (): ReactNode => <DeadEnd name="notFound" icon={IconMapQuestion} />;
export const NoAccess = (): ReactNode => <DeadEnd name="noAccess" icon={IconLock} />;

export function Crash({ error }: { error: unknown }): ReactNode {
  const t = useT();
  useTitle(t('crash.title'));
  // A page's code may be gone because a newer version has replaced it.
  useEffect(() => void checkForUpdate({ insist: true }), []);
  return (
    <EmptyState
      wholePage
      icon={IconAlertTriangle}
      title={t('crash.title')}
      text={error instanceof ApiError ? problemText(t, error) : t('crash.text')}
      action={<Button onClick={() => restartAt()}>{t('reload')}</Button>}
    />
  );
}

/** Shown when neither the theme nor, perhaps, the texts could be loaded. */
export function StartFailure(): ReactNode {
  return (
    <main className="start-failure">
      <h1>{commonText('crash.title', { defaultValue: 'The portal could not be loaded' })}</h1>
      <button type="button" onClick={() => restartAt()}>
        {commonText('reload', { defaultValue: 'Reload' })}
      </button>
    </main>
  );
}
