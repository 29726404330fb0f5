import { Group, Progress, SegmentedControl, SimpleGrid } from '@mantine/core';
import { IconTruckDelivery } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useFlowFilters } from './use-flow-filters.ts';

type Flow = Schemas['FlowOfGoods'];
const GROUPS = ['PRODUCT', 'PARTNER', 'MONTH'] as const;
const FIGURES = ['delivered', 'registered', 'difference'] as const;
const PERCENT = { style: 'percent' } as const;

function Totals(): ReactNode {
  const t = useT('flow-of-goods');
  const format = useFormat();
  const [{ q, from, to, partnerID, productID }] = useUrlState();
  const filter = { q, from, to, partnerID: Number(partnerID) || undefined, productID: Number(productID) || undefined };
  const query = { ...filter, brand: useBrand().slug, groupBy: 'TOTAL' } as const;
  const total = useGet('/v1/flow-of-goods', { query }, { placeholderData: keepPreviousData }).data?.list[0];
  return (
    <Section>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {FIGURES.map((figure) => (
          <Stat key={figure} label={t(figure)} value={format.number(total?.[figure])} />
        ))}
        <Stat label={t('share')} value={format.number(total?.share, PERCENT)} />
      </SimpleGrid>
    </Section>
  );
}

export function FlowReport(): ReactNode {
  const t = useT('flow-of-goods');
  const format = useFormat();
  const { isStaff } = useSession();
  const [url, changeUrl] = useUrlState();
  const groups = GROUPS.filter((group) => isStaff || group !== 'PARTNER');
  const groupBy = groups.find((group) => group === url.by) ?? 'PRODUCT';

  function nameOf({ name }: Flow): string {
    if (groupBy !== 'MONTH' || !/^\d{4}-\d\d$/.test(name ?? '')) return name ?? t('noPartner');
    return new Date(`${name}-01T00:00`).toLocaleDateString(format.locale, { month: 'long', year: 'numeric' });
  }
  const shareOf = ({ share }: Flow): ReactNode => (
    <Group gap="xs" display="inline-flex" wrap="nowrap">
      {share !== null && <Progress aria-hidden w={72} value={Math.min(share, 1) * 100} visibleFrom="sm" />}
      <span style={{ minWidth: '3em' }}>{format.number(share, PERCENT)}</span>
    </Group>
  );

  return (
    <>
      <Totals />
      <Group>
        <SegmentedControl
          aria-label={t('groupBy')}
          data={groups.map((value) => ({ value, label: t(value) }))}
          value={groupBy}
          onChange={(by) => changeUrl({ by, page: undefined })}
        />
      </Group>
      <DataList
        key={groupBy}
        path="/v1/flow-of-goods"
        query={{ groupBy }}
        label={t('nav.flowOfGoods')}
        defaultSort={groupBy === 'MONTH' ? 'NAME_DESC' : 'DELIVERED_DESC'}
        empty={{ icon: IconTruckDelivery, title: t('list.empty'), text: t('empty.text') }}
        filters={useFlowFilters()}
        rowID={({ id, name }) => `${id} ${name}`}
        columns={[
          { header: t(groupBy), sort: 'NAME', cell: nameOf },
          ...FIGURES.map((figure) => ({
            header: t(figure),
            sort: figure.toUpperCase(),
            align: 'right' as const,
            cell: (row: Flow) => format.number(row[figure]),
          })),
          { header: t('share'), sort: 'SHARE', align: 'right', cell: shareOf },
        ]}
      />
    </>
  );
}
