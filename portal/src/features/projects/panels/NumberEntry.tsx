import { Button, Group, SegmentedControl, Stack, TextInput } from '@mantine/core';
import { type ClipboardEvent, type ReactNode, type Ref, type SyntheticEvent, useState } from 'react';
import { problemText } from '../../../api/problem.ts';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { useUnsavedGuard } from '../../../lib/unsaved.ts';
import { useScans } from '../../scanning/scan-queue.ts';
import { changePanels, NUMBER_KINDS } from '../project.ts';
import { tellOutcomes } from './outcomes.ts';

interface Props {
  projectID: number;
  ref?: Ref<HTMLInputElement>;
  /** Several lines were pasted. */
  onList(text: string): void;
}

/** Adds one panel by its serial, or all that were delivered under a number. */
export function NumberEntry({ projectID, ref, onList }: Props): ReactNode {
  const t = useT('projects');
  const { queue } = useScans(projectID);
  const [kind, setKind] = useState<string>('serialnumber');
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const number = typed.trim();
  useUnsavedGuard(() => number !== '');

  function type(text: string): void {
    setTyped(text);
    setError(undefined);
  }

  async function addDelivered(): Promise<void> {
    const results = await changePanels(projectID, { add: [{ [kind]: number }] });
    if (results[0]?.outcome === 'NOT_DELIVERED') return setError(t('notDelivered'));
    tellOutcomes(t, results);
    type('');
  }

  async function add(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!number || busy) return;
    if (kind === 'serialnumber') {
      queue.add(number, false);
      return type('');
    }
    queue.forgetLatest();
    setBusy(true);
    await addDelivered().catch((failure) => setError(problemText(t, failure)));
    setBusy(false);
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text').trim();
    if (kind !== 'serialnumber' || !/[\n\t]/.test(text)) return;
    event.preventDefault();
    onList(text);
  }

  return (
    <Stack component="form" gap="xs" onSubmit={add}>
      <SegmentedControl
        className="number-kinds"
        aria-label={t('addBy')}
        data={optionsOf(t, 'kind', NUMBER_KINDS)}
        value={kind}
        onChange={(chosen) => {
          setKind(chosen);
          setError(undefined);
        }}
      />
      <Group gap="xs" align="start" wrap="nowrap">
        <TextInput
          ref={ref}
          flex={1}
          aria-label={t(`number.${kind}`)}
          placeholder={t(`number.${kind}`)}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          maxLength={100}
          value={typed}
          error={error}
          errorProps={{ role: 'alert' }}
          onChange={({ target }) => type(target.value)}
          onPaste={paste}
        />
        <Button type="submit" variant="default" loading={busy}>
          {t('add')}
        </Button>
      </Group>
    </Stack>
  );
}
