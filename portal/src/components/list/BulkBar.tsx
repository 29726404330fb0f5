import { Button, CloseButton, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import type { BulkAction, Selection } from './types.ts';

export function BulkBar<Row>({
  actions,
  selection,
}: {
  actions: BulkAction<Row>[];
  selection: Selection<Row>;
}): ReactNode {
  const t = useT();
  const { rows, clear } = selection;
  return (
    <div className="list-bulk">
      <CloseButton aria-label={t('list.clearSelection')} onClick={clear} />
      <Text fw={600} role="status" mr="auto">
        {t('list.selected', { number: rows.length })}
      </Text>
      {actions.map(({ label, icon: ActionIcon, danger, disabled, run }) => (
        <Button
          key={label}
          size="xs"
          variant={danger ? 'light' : 'default'}
          color={danger ? 'red' : undefined}
          disabled={disabled?.(rows)}
          leftSection={ActionIcon && <ActionIcon size={15} aria-hidden />}
          onClick={async () => (await run(rows, clear)) === true && clear()}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
