import './consumers.css';
import { Stack, Text, TextInput, UnstyledButton } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch, IconUsers } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { Dialog } from '../../components/Dialog.tsx';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Consumer } from './consumer-values.ts';

interface Props {
  /** Whose customers are searched. */
  partnerID: number;
  onChoose(consumer: Consumer): void;
  onClose(): void;
}

/** Until something is typed, it offers the latest customers. */
export function ConsumerSearch({ partnerID, onChoose, onClose }: Props): ReactNode {
  const t = useT('consumers');
  const format = useFormat();
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed.trim(), 250);
  const found = useGet(
    '/v1/consumers',
    { query: { q, partnerID, sortOrder: q ? 'NAME_ASC' : 'UPDATED_DESC', limit: 20 } },
    { placeholderData: keepPreviousData },
  );
  const details = ({ person: { address, email } }: Consumer): string =>
    [address?.city && format.address(address), email].filter(Boolean).join(' · ');
  return (
    <Dialog title={t('findConsumer')} onClose={onClose}>
      <Stack gap="xs" mih="60dvh">
        <TextInput
          type="search"
          aria-label={t('search')}
          placeholder={t('searchHint')}
          leftSection={<IconSearch size={16} aria-hidden />}
          maxLength={100}
          data-autofocus
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Loaded query={found}>
          {({ list }) =>
            list.length === 0 ? (
              <EmptyState compact icon={IconUsers} title={t('noneFound')} />
            ) : (
              <ul className="consumer-choices">
                {list.map((consumer) => (
                  <li key={consumer.consumerID}>
                    <UnstyledButton onClick={() => onChoose(consumer)}>
                      <Text span display="block" fw={550}>
                        {consumer.name}
                      </Text>
                      <Text span c="dimmed">
                        {details(consumer)}
                      </Text>
                    </UnstyledButton>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Stack>
    </Dialog>
  );
}
