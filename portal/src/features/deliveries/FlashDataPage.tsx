import { Button, Group, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconBolt, IconSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { hasCode } from '../../api/problem.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { ExportMenu } from '../../components/list/Tools.tsx';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { DeliveryTree } from './DeliveryTree.tsx';

/** The API's name of each number, and its label's. */
const NUMBERS = {
  serialNumber: 'serialNumber',
  palletNr: 'palletNumber',
  shippingERP: 'deliveryNumber',
  orderERP: 'orderNumber',
};
type Numbers = Record<string, string>;

function SearchForm({ numbers, onSearch }: { numbers: Numbers; onSearch(numbers: Numbers): void }): ReactNode {
  const t = useT('deliveries');
  const form = useForm({ initialValues: numbers });
  return (
    <form onSubmit={form.onSubmit(onSearch)}>
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
        {Object.entries(NUMBERS).map(([name, label]) => (
          <TextInput
            key={name}
            label={t(`field.${label}`)}
            maxLength={100}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            {...form.getInputProps(name)}
          />
        ))}
      </SimpleGrid>
      <Group justify="end" mt="md">
        <Button type="submit" leftSection={<IconSearch size={16} aria-hidden />}>
          {t('search')}
        </Button>
      </Group>
    </form>
  );
}

function Results({ numbers }: { numbers: Numbers }): ReactNode {
  const t = useT('deliveries');
  const brand = useBrand().slug;
  const query = useQuery({
    queryKey: ['delivery-tree', brand, numbers],
    queryFn: () => api.post('/v1/solar/deliveries/tree', { query: { brand, fetchChildren: true }, body: numbers }),
  });
  const report = (
    <ExportMenu
      disabled={false}
      onExport={(format) =>
        download('/v1/solar/deliveries/panels', { query: { brand, ...numbers, format: format as 'csv' | 'xlsx' } })
      }
    />
  );
  if (hasCode(query.error, 'too_many_panels'))
    return <EmptyState icon={IconSearch} title={t('flash.tooMany')} action={report} />;
  return (
    <Loaded query={query}>
      {({ list }) => {
        if (list.length === 0)
          return <EmptyState icon={IconSearch} title={t('flash.none')} text={t('flash.noneHint')} />;
        const title = t('panelCount', { count: list.reduce((sum, { leafSize }) => sum + leafSize, 0) });
        return (
          <Section title={title} actions={report}>
            <DeliveryTree nodes={list} label={title} />
          </Section>
        );
      }}
    </Loaded>
  );
}

export default function FlashDataPage(): ReactNode {
  const t = useT('deliveries');
  const can = useCan();
  const [address, change] = useUrlState();
  const numbers = Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, address[name]?.trim() ?? '']));
  return (
    <Page title={t('nav.flashData')} description={t('flash.intro')}>
      <Section>
        <SearchForm numbers={numbers} onSearch={(typed) => change(typed)} />
      </Section>
      {Object.values(numbers).some(Boolean) ? (
        <Results key={JSON.stringify(numbers)} numbers={numbers} />
      ) : (
        <EmptyState
          icon={IconBolt}
          title={t('flash.start')}
          text={t(can('deliveries.write') ? 'flash.wildcard' : 'flash.where')}
        />
      )}
    </Page>
  );
}
