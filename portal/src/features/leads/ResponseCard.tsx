import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { LeadFigures } from './LeadFigures.tsx';

const DAYS = 30;

export default function ResponseCard(): ReactNode {
  const t = useT('leads');
  const filter = { from: new Date(Date.now() - (DAYS - 1) * 86_400_000).toISOString().slice(0, 10) };
  return (
    <Section
      title={t('nav.leads')}
      description={t('card.period', { days: DAYS })}
      actions={
        <Button variant="default" size="xs" renderRoot={(props) => <Link {...props} to="/leads" search={filter} />}>
          {t('card.open')}
        </Button>
      }
    >
      <LeadFigures filter={filter} narrow />
    </Section>
  );
}
