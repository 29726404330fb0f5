import { Button } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { LinkList } from '../../components/page/LinkList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { fullName, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export default function InboxCard(): ReactNode {
  const t = useT('leads');
  const format = useFormat();
  const waiting = useGet('/v1/leads', { query: { brand: useBrand().slug, status: ['NEW'], limit: 4 } });
  const total = waiting.data?.total;
  return (
    <Section
      title={t('card.new')}
      description={total ? t('card.waiting', { number: format.number(total) }) : undefined}
      actions={
        <Button component={Link} to="/leads" variant="default" size="xs">
          {t('card.open')}
        </Button>
      }
    >
      <Loaded query={waiting}>
        {({ list }) =>
          list.length === 0 ? (
            <EmptyState compact icon={IconInbox} title={t('card.none')} text={t('empty.text')} />
          ) : (
            <LinkList
              items={list.map((lead) => ({
                to: `/lead/${lead.id}`,
                title: fullName(lead),
                note: format.relative(lead.createdAt),
                text: lead.message,
              }))}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
