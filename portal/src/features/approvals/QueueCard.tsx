import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export default function QueueCard(): ReactNode {
  const t = useT('approvals');
  const format = useFormat();
  const waiting = useGet('/v1/approvals', { query: { brand: useBrand().slug, status: ['PENDING'], limit: 4 } });
  const total = waiting.data?.total;
  if (total === 0) return null;
  return (
    <Section
      title={t('nav.approvals')}
      description={total && t('card.waiting', { number: format.number(total) })}
      actions={
        <Button component={Link} to="/approvals" variant="default" size="xs">
          {t('showAll')}
        </Button>
      }
    >
      <Loaded query={waiting}>
        {({ list }) => (
          <LinkList
            items={list.map(({ orgunitID, displayname, kind, city, country, submittedAt }) => ({
              to: `/approvals/${orgunitID}`,
              title: displayname,
              note: format.relative(submittedAt),
              text: `${t(`kind.${kind}`)} · ${city ?? format.country(country)}`,
            }))}
          />
        )}
      </Loaded>
    </Section>
  );
}
