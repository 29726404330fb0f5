import { Button, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { DistributorStatus } from './DistributorStatus.tsx';
import { LinkedInstallers } from './LinkedInstallers.tsx';
import { useDistributorActions } from './use-distributor-actions.tsx';

export default function DistributorPage({ params }: PageProps): ReactNode {
  const t = useT('distributors');
  const format = useFormat();
  const { list, edit, actionsFor, dialogs } = useDistributorActions();
  const query = useGet('/v1/solar/distributors/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(distributor) => {
        const { id, name, status, countries, partner, proposedBy } = distributor;
        const isListed = status === 'LISTED';
        return (
          <Page
            title={name}
            badges={<DistributorStatus status={status} />}
            description={status === 'PROPOSED' && t('proposed.text')}
            back={{ to: '/distributors', label: t('nav.distributors') }}
            actions={
              <>
                <ActionMenu actions={actionsFor(distributor)} />
                <Button onClick={() => (isListed ? edit : list)(distributor)}>{t(isListed ? 'edit' : 'list')}</Button>
              </>
            }
          >
            <Section>
              <Facts
                facts={[
                  { label: t('field.countries'), value: format.list(countries.map(format.country)) },
                  { label: t('partner'), value: partner?.name },
                  proposedBy && { label: t('proposedBy'), value: proposedBy.name },
                ]}
              />
            </Section>
            {isListed && (
              <>
                <Title order={2}>{t('nav.linkedInstallers')}</Title>
                <LinkedInstallers distributorID={id} />
              </>
            )}
            {dialogs}
          </Page>
        );
      }}
    </Loaded>
  );
}
