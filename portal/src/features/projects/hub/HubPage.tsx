import './hub.css';
import { Button, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
import {
  IconBolt,
  IconCertificate,
  IconLifebuoy,
  IconSearch,
  IconSolarPanel,
  IconTableImport,
} from '@tabler/icons-react';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { allows } from '../../../app/feature.ts';
import { PAGES } from '../../../app/features.ts';
import { useCan, useSession } from '../../../app/session.ts';
import { Page } from '../../../components/page/Page.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import NewRegistrationCard from './NewRegistrationCard.tsx';
import RecentCard from './RecentCard.tsx';

const TILES = [
  { name: 'all', to: '/projects', icon: IconSolarPanel },
  { name: 'upload', to: '/mass-upload', icon: IconTableImport },
  { name: 'flashData', to: '/flash-data', icon: IconBolt },
  { name: 'claim', to: '/claims/new', icon: IconLifebuoy },
  { name: 'documents', to: '/certificates', icon: IconCertificate },
];

function Find(): ReactNode {
  const t = useT('projects');
  const navigate = useNavigate();
  const [q, setQ] = useState('');
  function find(event: SyntheticEvent): void {
    event.preventDefault();
    void navigate({ to: '/projects', search: { q: q.trim() } });
  }
  return (
    <Section title={t('hub.find')}>
      <Group component="form" gap="xs" wrap="nowrap" onSubmit={find}>
        <TextInput
          flex={1}
          type="search"
          aria-label={t('hub.find')}
          placeholder={t('searchHint')}
          leftSection={<IconSearch size={16} aria-hidden />}
          maxLength={100}
          value={q}
          onChange={({ target }) => setQ(target.value)}
        />
        <Button type="submit" variant="default">
          {t('search')}
        </Button>
      </Group>
    </Section>
  );
}

export default function HubPage(): ReactNode {
  const t = useT('projects');
  const session = useSession();
  const tiles = TILES.filter(({ to }) => PAGES.some((page) => page.path === to && allows(session, page)));
  return (
    <Page title={t('nav.registrations')}>
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
        <SimpleGrid spacing="lg">
          {useCan()('projects.write') && <NewRegistrationCard />}
          <Find />
        </SimpleGrid>
        <RecentCard />
      </SimpleGrid>
      <div className="hub-tiles">
        {tiles.map(({ name, to, icon: TileIcon }) => (
          <Link key={name} to={to} className="surface">
            <TileIcon size={22} stroke={1.6} aria-hidden />
            <Text fw={600}>{t(`hub.${name}`)}</Text>
            <Text c="dimmed">{t(`hub.${name}.text`)}</Text>
          </Link>
        ))}
      </div>
    </Page>
  );
}
