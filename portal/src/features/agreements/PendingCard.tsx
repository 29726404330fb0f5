import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';

/** For all of the company's brands, so that none is overlooked. */
export default function PendingCard(): ReactNode {
  const t = useT('agreements');
  const pending = useGet('/v1/partner-agreements', { query: { status: ['PENDING'], limit: 5 } }).data?.list;
  if (!pending?.length) return null;
  return (
    <Section title={t('card.title')}>
      <LinkList
        items={pending.map(({ agreement, version, confirmedVersion }) => ({
          to: `/agreement/${agreement.id}`,
          title: agreement.title,
          note: t('versionNumber', { number: version }),
          text: t(confirmedVersion ? 'ask.changed' : 'ask.new'),
        }))}
      />
    </Section>
  );
}
