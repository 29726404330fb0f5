import { Group, NativeSelect, Pagination, Text } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { usePhone } from '../../lib/use-phone.ts';
import { type ListState, PAGE_SIZES } from './use-list-state.ts';

export function Pager({ state: { page, limit, change }, total }: { state: ListState; total: number }): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const phone = usePhone();
  const element = useRef<HTMLDivElement>(null);
  const range = {
    from: number((page - 1) * limit + 1),
    to: number(Math.min(total, page * limit)),
    total: number(total),
  };

  function turnTo(next: number): void {
    change({ page: next > 1 ? `${next}` : undefined });
    const list = element.current?.closest('.list');
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }

  return (
    <Group ref={element} className="list-pager" gap="xs">
      <Text c="dimmed" role="status" flex={1}>
        {t('list.range', range)}
      </Text>
      {total > Math.min(...PAGE_SIZES) && (
        <NativeSelect
          size="xs"
          aria-label={t('list.pageSize')}
          value={limit}
          data={PAGE_SIZES.map((size) => ({
            value: `${size}`,
            label: phone ? `${size}` : t('list.perPage', { size }),
          }))}
          onChange={({ target }) => change({ limit: target.value })}
        />
      )}
      <Pagination
        hideWithOnePage
        size={phone ? 'md' : 'sm'}
        gap={4}
        withPages={!phone}
        total={Math.ceil(total / limit)}
        value={page}
        onChange={turnTo}
        getControlProps={(control) => ({ 'aria-label': t(`list.${control}`) })}
      />
    </Group>
  );
}
