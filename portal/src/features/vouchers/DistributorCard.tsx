import { Anchor } from '@mantine/core';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { CodeForm } from './CodeForm.tsx';
import { Owed } from './Owed.tsx';

export default function DistributorCard(): ReactNode {
  const t = useT('vouchers');
  const navigate = useNavigate();
  return (
    <Section
      title={t('nav.vouchers')}
      actions={
        <Anchor component={Link} to="/voucher-check">
          {t('showAll')}
        </Anchor>
      }
    >
      <Owed />
      <CodeForm onCheck={(code) => navigate({ to: '/voucher-check', search: { code } })} />
    </Section>
  );
}
