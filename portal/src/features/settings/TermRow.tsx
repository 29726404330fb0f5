import { ActionIcon, Group, Text } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconPencil, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import type { Action } from '../../lib/use-action.ts';
import { childrenOf, codesAfterSwap, nameOf, type Term, type Vocabulary } from './terms.ts';

interface Props {
  vocabulary: Vocabulary;
  terms: Term[];
  term: Term;
  depth: number;
  /** Shared by all rows, since a move starts from the order that the last one left. */
  action: Action;
  onEdit(): void;
}

const MOVES = [
  { label: 'term.moveUp', step: -1, Arrow: IconArrowUp },
  { label: 'term.moveDown', step: 1, Arrow: IconArrowDown },
];

export function TermRow({ vocabulary, terms, term, depth, action: { run, running }, onEdit }: Props): ReactNode {
  const t = useT('settings');
  const format = useFormat();
  const name = nameOf(term, useLanguage());
  const siblings = childrenOf(terms, term.parentCode);
  const uses = Object.entries(term.usage)
    .filter(([, count]) => count > 0)
    .map(([user, count]) => `${t(`usage.${user}`)}: ${format.number(count)}`)
    .join(' · ');

  function swapWith(other?: Term): void {
    if (!other || running) return;
    const body = { codes: codesAfterSwap(terms, term, other) };
    void run(() => api.put('/v1/vocabularies/{vocabulary}/order', { path: { vocabulary }, body }));
  }

  function remove(): unknown {
    if (uses) return toast.warning(`${t('error.term_in_use')} (${uses})`);
    const path = { vocabulary, code: term.code };
    return run(() => api.delete('/v1/vocabularies/{vocabulary}/terms/{code}', { path }), {
      confirm: {
        title: t('term.delete', { name }),
        text: t('term.delete.text'),
        confirmLabel: t('delete'),
        danger: true,
      },
      success: t('term.deleted', { name }),
    });
  }

  return (
    <li style={{ paddingLeft: Math.min(depth, 4) * 24 }}>
      {vocabulary === 'tiers' && <span className="settings-rank">{siblings.indexOf(term) + 1}</span>}
      <div className="settings-row-text">
        <Text fw={depth === 0 ? 600 : 450}>{name}</Text>
        <Text c="dimmed" size="xs">
          {term.code} · {uses || t('usage.none')}
        </Text>
      </div>
      <Group gap={2}>
        {MOVES.map(({ label, step, Arrow }) => {
          const other = siblings[siblings.indexOf(term) + step];
          // Not `disabled`, which would lose the focus when the term reaches the end.
          const look = other ? {} : { 'aria-disabled': true, opacity: 0.3 };
          return (
            <ActionIcon
              key={label}
              variant="subtle"
              color="gray"
              size={32}
              aria-label={t(label, { name })}
              {...look}
              onClick={() => swapWith(other)}
            >
              <Arrow size={16} aria-hidden />
            </ActionIcon>
          );
        })}
        <ActionMenu
          actions={[
            { label: t('edit'), icon: IconPencil, run: onEdit },
            { label: t('delete'), icon: IconTrash, danger: true, run: remove },
          ]}
        />
      </Group>
    </li>
  );
}
