import { Badge, Button, Group, Select, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus, IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../../api/queries.ts';
import { FieldRow } from '../../../components/form/Form.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useLanguage, useT } from '../../../lib/texts.ts';
import type { Offer } from '../sale.ts';
import { type Line, mayAdd, type Product } from './lines.ts';

const MOST_SHOWN = 8;

interface Props {
  offer: Offer;
  lines: Line[];
  onAdd(product: Product): void;
}

/** The campaign's products, narrowed by words and by class of goods. */
export function ProductPicker({ offer, lines, onAdd }: Props): ReactNode {
  const t = useT('sales');
  const tCampaigns = useT('campaigns');
  const format = useFormat();
  const [typed, setTyped] = useState('');
  const [classID, setClassID] = useState<string | null>(null);
  const query = { brand: offer.brand, language: useLanguage() };
  const classes = useGet('/v1/consumer/product/classofgoods', { query }).data?.list ?? [];

  function lineage(id: number | null): typeof classes {
    const own = classes.find((candidate) => candidate.id === id);
    return own ? [...lineage(own.parentID), own] : [];
  }

  const used = new Set(offer.products.flatMap(({ classOfGoodsID }) => lineage(classOfGoodsID)));
  const options = [...used]
    .map(({ id }) => ({
      value: `${id}`,
      label: lineage(id)
        .map(({ name }) => name)
        .join(' › '),
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const words = typed.toLowerCase().split(/\s+/);
  const matches = offer.products.filter(
    ({ name, ean, articleNumber, classOfGoodsID }) =>
      words.every((word) => [name, ean, articleNumber].join(' ').toLowerCase().includes(word)) &&
      (!classID || lineage(classOfGoodsID).some(({ id }) => `${id}` === classID)),
  );
  return (
    <Stack gap="xs">
      <FieldRow>
        <TextInput
          type="search"
          aria-label={t('findProduct')}
          placeholder={t('findProduct')}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            // A hand scanner ends its EAN with Enter.
            if (event.key !== 'Enter') return;
            event.preventDefault();
            const [only, other] = matches;
            if (!only || other || !mayAdd(offer, lines, only)) return;
            onAdd(only);
            setTyped('');
          }}
        />
        {options.length > 1 && (
          <Select
            aria-label={t('classOfGoods')}
            placeholder={t('classOfGoods')}
            clearable
            data={options}
            value={classID}
            onChange={setClassID}
          />
        )}
      </FieldRow>
      {matches.slice(0, MOST_SHOWN).map((product) => (
        <Group key={product.id} gap="xs" wrap="nowrap">
          <Group gap="xs" flex={1}>
            {product.name}
            {product.kit && <Badge variant="default">{tCampaigns('kit')}</Badge>}
          </Group>
          <Text c="dimmed" ta="right">
            {offer.reward === 'CASHBACK' ? format.money({ ...product, currency: offer.currency }) : product.gift}
          </Text>
          <Button
            variant="default"
            size="xs"
            aria-label={`${t('add')}: ${product.name}`}
            leftSection={<IconPlus size={14} aria-hidden />}
            disabled={!mayAdd(offer, lines, product)}
            onClick={() => onAdd(product)}
          >
            {t('add')}
          </Button>
        </Group>
      ))}
      <Text role="status" c="dimmed">
        {matches.length === 0 && t('nothingFound')}
        {matches.length > MOST_SHOWN && t('narrowDown')}
      </Text>
      {offer.products.some(({ kit }) => kit) && <Text c="dimmed">{t('fault.kit_not_alone')}</Text>}
    </Stack>
  );
}
