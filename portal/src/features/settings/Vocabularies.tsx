import './settings.css';
import { Button, SegmentedControl } from '@mantine/core';
import { IconPlus, IconTags } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useAction } from '../../lib/use-action.ts';
import { TermDialog } from './TermDialog.tsx';
import { TermRow } from './TermRow.tsx';
import { asTree, type Term, type Vocabulary } from './terms.ts';

const VOCABULARIES: Vocabulary[] = ['tiers', 'categories', 'services'];

function Terms({ vocabulary }: { vocabulary: Vocabulary }): ReactNode {
  const t = useT('settings');
  const action = useAction(t);
  const [editing, setEditing] = useState<{ term?: Term }>();
  const query = useGet('/v1/vocabularies/{vocabulary}/terms', { path: { vocabulary } });
  const terms = query.data?.list ?? [];

  const rows = asTree(terms).map(({ term, depth }) => (
    <TermRow key={term.code} {...{ vocabulary, terms, term, depth, action }} onEdit={() => setEditing({ term })} />
  ));
  const add = (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setEditing({})}>
      {t(`${vocabulary}.add`)}
    </Button>
  );
  return (
    <Section title={t(vocabulary)} description={`${t(`${vocabulary}.help`)} ${t('sharedByBrands')}`} actions={add}>
      <Loaded query={query}>
        {({ total }) =>
          total > 0 ? (
            <ul className="settings-rows">{rows}</ul>
          ) : (
            <EmptyState compact icon={IconTags} title={t('list.empty')} />
          )
        }
      </Loaded>
      {editing && <TermDialog {...{ vocabulary, terms }} term={editing.term} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

export function Vocabularies(): ReactNode {
  const t = useT('settings');
  const [url, change] = useUrlState();
  const vocabulary = VOCABULARIES.find((name) => name === url.vocabulary) ?? 'tiers';
  return (
    <>
      <SegmentedControl
        aria-label={t('tab.vocabularies')}
        style={{ alignSelf: 'start' }}
        data={VOCABULARIES.map((value) => ({ value, label: t(value) }))}
        value={vocabulary}
        onChange={(value) => change({ vocabulary: value })}
      />
      <Terms key={vocabulary} vocabulary={vocabulary} />
    </>
  );
}
