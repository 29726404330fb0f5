import { Button, Group, Input, Rating, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { Schemas } from '../../../api/types.ts';
import { useCan } from '../../../app/session.ts';
import { Dialog } from '../../../components/Dialog.tsx';
import { Facts } from '../../../components/page/Facts.tsx';
import { type Format, useFormat } from '../../../lib/format.ts';
import { type Translate, useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { type Contest, Written } from '../contest.tsx';
import { Media } from './Media.tsx';
import { useSiteFacts } from './site-facts.ts';

export type Entry = Schemas['ContestEntry'];

export const ratingText = (t: Translate, format: Format, { rating, ratingCount }: Entry): string =>
  rating ? t('rating.summary', { stars: format.number(rating), number: ratingCount }) : t('rating.none');

interface Props {
  contest: Contest;
  entry: Entry;
  /** Without an entry, the dialog closes. */
  onShow(entry?: Entry): void;
}

function Judging({ contest, entry, onShow }: Props): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const { run } = useAction(t);
  const { id } = contest;
  const isOver = contest.status === 'FINISHED';
  const query = { notRated: true, sortOrder: 'CREATED_ASC', limit: 2 } as const;
  const next = useGet('/v1/contests/{id}/entries', { path: { id }, query }).data?.list.find(
    (other) => other.id !== entry.id,
  );
  const rate = (stars: number | null) =>
    run(() =>
      api.put('/v1/contests/{id}/entries/{entryID}/rating', { path: { id, entryID: entry.id }, body: { stars } }),
    );

  return (
    <Group justify="space-between" align="end">
      <Input.Wrapper label={t('rating.own')} labelElement="div" role="group" aria-label={t('rating.own')}>
        <Rating
          size="xl"
          readOnly={isOver}
          value={entry.ownRating ?? 0}
          getSymbolLabel={(count) => t('stars', { count })}
          onChange={(stars) => rate(stars || null)}
        />
        <Text c="dimmed" role="status">
          {ratingText(t, format, entry)}
        </Text>
      </Input.Wrapper>
      {!isOver && (
        <Group gap="xs">
          {entry.ownRating && (
            <Button variant="default" onClick={() => rate(null)}>
              {t('rating.clear')}
            </Button>
          )}
          {next && <Button onClick={() => onShow(next)}>{t('rating.next')}</Button>}
        </Group>
      )}
    </Group>
  );
}

export function EntryDialog({ contest, entry: listed, onShow }: Props): ReactNode {
  const t = useT('contests');
  const siteFacts = useSiteFacts();
  const isJuror = useCan()('campaigns.write');
  // A rating may take the entry off the list behind the dialog, so the dialog loads it for itself.
  const path = { id: contest.id, entryID: listed.id };
  const entry = useGet('/v1/contests/{id}/entries/{entryID}', { path }).data ?? listed;
  return (
    <Dialog size="xl" title={entry.name} onClose={() => onShow()}>
      <Stack>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {entry.files.map((file) => (
            <Media key={file.fileID} file={file} />
          ))}
        </SimpleGrid>
        <Written>{entry.description}</Written>
        <Facts
          facts={[
            { label: t('installer'), value: entry.installer.name },
            { label: t('installationType'), value: t(`type.${entry.installationType}`) },
            ...siteFacts(entry),
            { label: t('projectID'), value: entry.projectID },
          ]}
        />
        {isJuror && <Judging key={entry.id} contest={contest} entry={entry} onShow={onShow} />}
      </Stack>
    </Dialog>
  );
}
