import '../content/tiles.css';
import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconExternalLink, IconShoppingBag } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { ActionMenu, type MenuAction } from '../../components/ActionMenu.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

async function enter(id: number, language: string): Promise<void> {
  // Browsers allow a new tab only during the click, before the token is there.
  const tab = window.open();
  if (tab) tab.opener = null;
  try {
    const { url } = await api.post('/v1/shops/{id}/token', { path: { id }, query: { language } });
    (tab ?? window).location.href = url;
  } catch (error) {
    tab?.close();
    throw error;
  }
}

export function ShopTile({ shop, actions }: { shop: Schemas['Shop']; actions: MenuAction[] }): ReactNode {
  const t = useT('marketing-tools');
  const language = useLanguage();
  const { run, running } = useAction(t);
  return (
    <li className="surface">
      {shop.picture ? (
        <img className="tile-picture" src={shop.picture} alt="" />
      ) : (
        <div className="tile-picture">
          <IconShoppingBag size={40} stroke={1.4} aria-hidden />
        </div>
      )}
      <Stack gap={4} p="md" flex={1}>
        <Group gap="xs">
          <Title order={2} fz="md">
            {shop.name}
          </Title>
          {!shop.active && <StatusBadge tone="neutral">{t('inactive')}</StatusBadge>}
        </Group>
        <Text flex={1}>{shop.description}</Text>
        <Group justify="space-between" mt="xs">
          <Button
            variant="default"
            loading={running}
            rightSection={<IconExternalLink size={16} aria-hidden />}
            onClick={() => run(() => enter(shop.id, language))}
          >
            {t('enter')}
          </Button>
          <ActionMenu actions={actions} />
        </Group>
      </Stack>
    </li>
  );
}
