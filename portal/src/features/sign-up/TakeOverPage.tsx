import { Box, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { hasCode } from '../../api/problem.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { showSiteOf } from '../../app/site.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { SignInButton } from '../auth/ToSignIn.tsx';
import { TakeOverForm } from './TakeOverForm.tsx';

async function loadOffer(token: string): Promise<Schemas['TakeOverOffer']> {
  const offer = await api.post('/v1/take-over-invitations/check', { body: { token } });
  await showSiteOf(offer.brand);
  return offer;
}

export default function TakeOverPage({ params: { token = '' } }: PageProps): ReactNode {
  const t = useT('sign-up');
  const query = useQuery({
    queryKey: ['offer', token],
    queryFn: () => loadOffer(token),
    staleTime: 'static',
    gcTime: 0,
  });

  if (hasCode(query.error, 'link_invalid', 'invalid_input')) {
    return (
      <PublicPage title={t('takeOver.expired')} description={t('takeOver.expiredText')}>
        <SignInButton />
      </PublicPage>
    );
  }
  return (
    <Box w="100%" maw={480}>
      <Loaded query={query}>
        {(offer) => (
          <PublicPage
            wide
            title={t('takeOver.title')}
            description={t('takeOver.text', { brand: offer.brandName, email: offer.email })}
          >
            <Section title={offer.displayname}>
              {offer.stores.map(({ displayname, address }) => (
                <div key={displayname + address}>
                  {displayname !== offer.displayname && <Text fw={550}>{displayname}</Text>}
                  <Text c="dimmed">{address}</Text>
                </div>
              ))}
              {offer.storeCount > offer.stores.length && (
                <Text c="dimmed">{t('takeOver.more', { number: offer.storeCount - offer.stores.length })}</Text>
              )}
            </Section>
            <TakeOverForm token={token} offer={offer} />
          </PublicPage>
        )}
      </Loaded>
    </Box>
  );
}
