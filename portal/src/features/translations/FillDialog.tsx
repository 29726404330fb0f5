import { Alert, Button, Progress, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { refreshQueries } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { useFormat } from '../../lib/format.ts';
import { ownName } from '../../lib/languages.ts';
import { renewTexts, useT } from '../../lib/texts.ts';

export type AreaProgress = Schemas['TranslationOverview']['areas'][number];

interface Props {
  language: string;
  progress: AreaProgress;
  onClose(): void;
}

/** The server fills a batch at a time. Closing the dialog stops after the batch under way. */
export function FillDialog({ language, progress: { area, missing }, onClose }: Props): ReactNode {
  const t = useT('translations');
  const { number } = useFormat();
  const { slug: brand } = useBrand();
  const [tally, setTally] = useState({ translated: 0, failed: 0, remaining: missing });
  const [running, setRunning] = useState(false);
  const [failure, setFailure] = useState<string>();
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  async function fill(): Promise<void> {
    setRunning(true);
    setFailure(undefined);
    try {
      for (let sum = tally; sum.remaining > 0 && isOpen.current; ) {
        const body = { language, area, offset: sum.failed };
        const { translated, failed, remaining } = await api.post('/v1/translations/fill', { query: { brand }, body });
        sum = { translated: sum.translated + translated, failed: sum.failed + failed, remaining };
        setTally(sum);
      }
    } catch (error) {
      setFailure(problemText(t, error));
    }
    setRunning(false);
    await Promise.all([refreshQueries(), renewTexts()]);
  }

  const { translated, failed, remaining } = tally;
  return (
    <Dialog title={`${t(`area.${area}`)} · ${ownName(language)}`} onClose={onClose}>
      <Stack>
        <Text>{t('fill.text')}</Text>
        <Progress value={100 * (1 - remaining / missing)} animated={running} aria-label={t('fill')} />
        <Text role="status">
          {t('fill.tally', { translated: number(translated), failed: number(failed), remaining: number(remaining) })}
        </Text>
        {failure && <Alert color="red">{failure}</Alert>}
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          {t(remaining > 0 ? 'cancel' : 'fill.done')}
        </Button>
        {remaining > 0 && (
          <Button loading={running} onClick={fill}>
            {t('fill.start')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
