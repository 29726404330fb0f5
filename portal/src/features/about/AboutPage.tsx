import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSite } from '../../app/site.ts';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { BrandPage } from '../content/BrandPage.tsx';
import { TermsSection } from './TermsPage.tsx';

const LINKS = { api: '/docs', licences: '/portal/assets/LICENSES.md', mapData: '/-/map/CREDITS.txt' };

export default function AboutPage(): ReactNode {
  const t = useT();
  const { version } = useSite();
  return (
    <Page narrow title={t('about')}>
      <BrandPage kind="ABOUT" />
      <Section title="Dealerhub" description={t('footer.version', { version })}>
        <Text>{t('about.translations')}</Text>
        {Object.entries(LINKS).map(([name, href]) => (
          <Anchor key={name} href={href} target="_blank" w="fit-content">
            {t(`about.${name}`)}
          </Anchor>
        ))}
      </Section>
      <TermsSection title={t('footer.terms')} />
    </Page>
  );
}
