import { Button, Text } from '@mantine/core';
import { IconKey, IconPencil, IconPlus, IconShoppingBag, IconTrash } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { useMenu } from '../../app/shell/navigation.ts';
import type { MenuAction } from '../../components/ActionMenu.tsx';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { useReader } from '../content/articles.ts';
import { SecretDialog } from '../integrations/SecretDialog.tsx';
import { ShopDialog } from './ShopDialog.tsx';
import { ShopTile } from './ShopTile.tsx';

type Shop = Schemas['Shop'];

/** The keys of their descriptions, by the pages' paths. */
const RELATED: Record<string, string> = {
  '/library': 'related.library',
  '/marketing-budgets': 'related.budget',
  '/locators': 'related.locators',
};

function Related(): ReactNode {
  const t = useT('marketing-tools');
  const items = useMenu().flatMap(({ path, name }) => {
    const key = RELATED[path];
    return key ? { to: path, title: name, text: t(key) } : [];
  });
  return (
    <Section title={t('related')}>
      <LinkList items={items} />
    </Section>
  );
}

export default function MarketingToolsPage(): ReactNode {
  const t = useT('marketing-tools');
  const isEditor = useCan()('content.write');
  const { run } = useAction(t);
  const [editing, setEditing] = useState<{ shop?: Shop }>();
  const [secret, setSecret] = useState<string>();

  const replaceSecret = ({ id }: Shop): Promise<boolean> =>
    run(() => api.post('/v1/shops/{id}/secret', { path: { id } }), {
      confirm: { title: t('newSecret'), text: t('newSecret.text'), confirmLabel: t('newSecret'), danger: true },
      onSuccess: (shop) => setSecret(shop.secret),
    });
  const remove = ({ id, name }: Shop): Promise<boolean> =>
    run(() => api.delete('/v1/shops/{id}', { path: { id } }), {
      confirm: { title: t('delete.title', { name }), confirmLabel: t('delete'), danger: true },
    });
  const actionsOf = (shop: Shop): MenuAction[] => [
    { label: t('edit'), icon: IconPencil, run: () => setEditing({ shop }) },
    { label: t('newSecret'), icon: IconKey, run: () => replaceSecret(shop) },
    { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(shop) },
  ];
  const add = isEditor && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
      {t('new')}
    </Button>
  );

  return (
    <Page title={t('nav.marketingTools')} description={t('intro')} actions={add}>
      <Loaded query={useGet('/v1/shops', { query: useReader() })}>
        {({ list }) =>
          list.length === 0 ? (
            <Section>
              <EmptyState compact icon={IconShoppingBag} title={t('empty')} />
            </Section>
          ) : (
            <ul className="tiles">
              {list.map((shop) => (
                <ShopTile key={shop.id} shop={shop} actions={isEditor ? actionsOf(shop) : []} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Related />
      <Suspense>
        {editing && <ShopDialog {...editing} onSecret={setSecret} onClose={() => setEditing(undefined)} />}
      </Suspense>
      <Suspense>
        {secret && (
          <SecretDialog title={t('secret')} secret={secret} onClose={() => setSecret(undefined)}>
            <Text>{t('secret.text')}</Text>
          </SecretDialog>
        )}
      </Suspense>
    </Page>
  );
}
