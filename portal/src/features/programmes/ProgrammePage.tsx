import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { ProgrammeStatus } from './ProgrammeStatus.tsx';
import { RatedProducts } from './RatedProducts.tsx';
import { RulesEditor } from './RulesEditor.tsx';
import { TermsEditor } from './TermsEditor.tsx';

export default function ProgrammePage({ params }: PageProps): ReactNode {
  const t = useT('programmes');
  const id = Number(params.id);
  const query = useGet('/v1/programmes/{id}', { path: { id } });
  return (
    <Loaded query={query} wholePage>
      {(programme) => (
        <Page
          title={programme.name}
          badges={<ProgrammeStatus programme={programme} />}
          back={{ to: '/programmes', label: t('nav.programmes') }}
          narrow
        >
          <PageTabs
            tabs={[
              { value: 'rules', label: t('rules'), content: <RulesEditor key={id} programme={programme} /> },
              { value: 'products', label: t('products'), content: <RatedProducts programmeID={id} /> },
              { value: 'terms', label: t('terms'), content: <TermsEditor programmeID={id} /> },
            ]}
          />
        </Page>
      )}
    </Loaded>
  );
}
