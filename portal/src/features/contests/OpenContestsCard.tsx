import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export default function OpenContestsCard(): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const brand = useBrand().slug;
  const open = useGet('/v1/contests', { query: { brand, status: ['OPEN'], sortOrder: 'END_ASC', limit: 5 } }).data
    ?.list;
  if (!open?.length) return null;
  return (
    <Section title={t('card.title')}>
      <LinkList
        items={open.map(({ id, name, kind, endsOn }) => ({
          to: `/contest/${id}`,
          title: name,
          note: t('until', { date: format.date(endsOn) }),
          text: t(`kind.${kind}`),
        }))}
      />
    </Section>
  );
}
