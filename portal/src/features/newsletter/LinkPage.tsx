import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { hasCode } from '../../api/problem.ts';
import type { PageProps } from '../../app/feature.ts';
import { useSite } from '../../app/site.ts';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import SubscribePage from './SubscribePage.tsx';

/** Confirms or ends a subscription. It takes a click, since mail scanners open links too. */
export default function LinkPage({ params: { token = '' } }: PageProps): ReactNode {
  const t = useT('newsletter');
  const brand = useSite().brand.name;
  const { run, running } = useAction(t);
  const [outcome, setOutcome] = useState<'done' | 'unknown'>();
  const deed = location.pathname.includes('/unsubscribe/') ? 'unsubscribe' : 'confirm';

  async function follow(): Promise<void> {
    try {
      await api.post(`/v1/newsletter/${deed}`, { body: { token } });
      setOutcome('done');
    } catch (error) {
      if (!hasCode(error, 'link_invalid', 'invalid_input')) throw error;
      setOutcome('unknown');
    }
  }

  if (outcome === 'unknown' && deed === 'confirm') return <SubscribePage expired />;
  return (
    <PublicPage
      title={t('subscribe.title', { brand })}
      description={<span role="status">{t(`${deed}.${outcome ?? 'text'}`)}</span>}
    >
      {!outcome && (
        <Button size="md" fz="sm" loading={running} onClick={() => run(follow)}>
          {t(deed)}
        </Button>
      )}
    </PublicPage>
  );
}
