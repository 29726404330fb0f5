import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { Section } from '../../components/page/Section.tsx';
import { useReader } from './articles.ts';
import { Prose } from './Prose.tsx';

interface Props {
  kind: Schemas['PublicPage']['kind'];
  /** The brand's link to this text. If it leads elsewhere, the page is not in force. */
  linkedAs?: string | null;
}

/** One of the brand's public pages, if it has published it. */
export function BrandPage({ kind, linkedAs }: Props): ReactNode {
  const page = useGet('/v1/consumer/pages', { query: { ...useReader(), kind } }).data?.list[0];
  if (!page || (linkedAs && linkedAs !== page.url)) return null;
  return (
    <Section title={page.title}>
      <Prose html={page.html} language={page.language} />
    </Section>
  );
}
