import { Button, SimpleGrid } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { Rules } from '../coins/Rules.tsx';
import { NewProgrammeDialog } from './NewProgrammeDialog.tsx';
import { ProgrammeStatus } from './ProgrammeStatus.tsx';
import { Reach } from './Reach.tsx';

export default function ProgrammesPage(): ReactNode {
  const t = useT('programmes');
  const [adding, setAdding] = useState(false);
  const query = useGet('/v1/programmes', { query: { brand: useBrand().slug } });
  const programmes = query.data?.list ?? [];
  const create = programmes.length > 0 && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setAdding(true)}>
      {t('create')}
    </Button>
  );
  return (
    <Page title={t('nav.programmes')} description={t('intro')} actions={create}>
      <Loaded query={query}>
        {({ list }) => (
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
            {list.map((programme) => (
              <Section
                key={programme.id}
                title={programme.name}
                description={<ProgrammeStatus programme={programme} />}
                actions={
                  <Button
                    variant="default"
                    component={Link}
                    to={`/programmes/${programme.id}`}
                    aria-label={`${t('edit')}: ${programme.name}`}
                  >
                    {t('edit')}
                  </Button>
                }
              >
                <Reach programme={programme} />
                <Rules programme={programme} />
              </Section>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
      {adding && <NewProgrammeDialog programmes={programmes} onClose={() => setAdding(false)} />}
    </Page>
  );
}
