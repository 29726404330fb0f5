import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { Enrolled } from './coins.ts';
import { Rules } from './Rules.tsx';

/** In the reader's language, else in English, else in any. */
export function TermsText({ terms: { texts } }: { terms: Schemas['ProgrammeTerms'] }): ReactNode {
  const language = [useLanguage(), 'en', ...Object.keys(texts)].find((code) => texts[code]);
  if (!language) return null;
  return (
    <Text lang={language} dir="auto" maw="46rem" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {texts[language]}
    </Text>
  );
}

function CurrentTerms({ account, terms }: { account: Enrolled; terms: Schemas['ProgrammeTerms'] }): ReactNode {
  const t = useT('coins');
  const format = useFormat();
  const { run, running } = useAction(t);
  const { isStaff } = useSession();
  const mayAccept = useCan()('coins.redeem') && !isStaff;
  const { brand, programme, termsAcceptedAt } = account;
  const { version } = terms;
  const accept = (): Promise<boolean> =>
    run(
      () => api.post('/v1/coins/terms-acceptance', { query: { brand, programmeID: programme.id }, body: { version } }),
      {
        success: t('terms.done'),
      },
    );

  return (
    <Section title={t('terms')} description={t('terms.version', { version, date: format.date(terms.publishedAt) })}>
      <Rules programme={programme} />
      <TermsText terms={terms} />
      <Group>
        {termsAcceptedAt ? (
          <StatusBadge tone="success">{t('terms.acceptedOn', { date: format.date(termsAcceptedAt) })}</StatusBadge>
        ) : mayAccept ? (
          <Button loading={running} onClick={accept}>
            {t('terms.acceptThem')}
          </Button>
        ) : (
          <Text c="dimmed">{t('terms.notAccepted')}</Text>
        )}
      </Group>
    </Section>
  );
}

export function Terms({ account }: { account: Enrolled }): ReactNode {
  const query = useGet('/v1/programmes/{id}/terms', { path: { id: account.programme.id } });
  return (
    <Loaded query={query}>{({ list: [terms] }) => terms && <CurrentTerms account={account} terms={terms} />}</Loaded>
  );
}
