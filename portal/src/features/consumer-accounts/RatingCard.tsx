import { Avatar, Group, Rating, Text } from '@mantine/core';
import { IconPackage } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

function ProductRating({ product: { id, name, image, stars } }: { product: Schemas['OwnProduct'] }): ReactNode {
  const t = useT('consumer-accounts');
  const { run } = useAction(t);
  const [saving, setSaving] = useState<number>();

  async function rate(chosen: number): Promise<void> {
    setSaving(chosen);
    const save = () => api.put('/v1/consumer/product/{id}/rating', { path: { id }, body: { stars: chosen } });
    await run(save, { success: t('rating.saved') });
    setSaving(undefined);
  }

  return (
    <Group role="group" aria-label={name} gap="sm" wrap="nowrap">
      <Avatar src={image} alt="" radius="md">
        <IconPackage size={20} aria-hidden />
      </Avatar>
      <Text fw={550} flex={1}>
        {name}
      </Text>
      <Rating
        size="lg"
        value={saving ?? stars ?? 0}
        getSymbolLabel={(value) => t('rating.stars', { stars: value })}
        onChange={(chosen) => chosen > 0 && rate(chosen)}
      />
    </Group>
  );
}

export default function RatingCard(): ReactNode {
  const t = useT('consumer-accounts');
  const products = useGet('/v1/consumer/registered-products').data?.list;
  if (!products?.length) return null;
  return (
    <Section title={t('rating.title')} description={t('rating.text')}>
      {products.map((product) => (
        <ProductRating key={product.id} product={product} />
      ))}
    </Section>
  );
}
