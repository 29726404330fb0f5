import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useBrand, useSession } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { BrandPage } from '../content/BrandPage.tsx';
import { TermsLinks } from './TermsDialog.tsx';

export function TermsSection({ title }: { title?: string }): ReactNode {
  const t = useT();
  const format = useFormat();
  const { user, brands, termsToAccept } = useSession();
  const hasTerms = brands.some(({ links }) => links.terms);
  return (
    <Section title={title}>
      {hasTerms ? <TermsLinks /> : <Text c="dimmed">{t('terms.none')}</Text>}
      {hasTerms && user.termsAcceptedAt && !termsToAccept && (
        <Text c="dimmed">{t('terms.accepted', { date: format.date(user.termsAcceptedAt) })}</Text>
      )}
    </Section>
  );
}

export default function TermsPage(): ReactNode {
  const t = useT();
  const { links } = useBrand();
  return (
    <Page narrow title={t('footer.terms')}>
      <BrandPage kind="TERMS" linkedAs={links.terms} />
      <TermsSection />
    </Page>
  );
}
