import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';

export function AskUs(): ReactNode {
  const t = useT('content');
  return (
    <Section title={t('ask.title')} description={t('ask.text')}>
      <Button component={Link} to="/support-tickets/new" w="fit-content">
        {t('ask')}
      </Button>
    </Section>
  );
}
