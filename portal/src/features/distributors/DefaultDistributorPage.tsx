import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { PageForm } from '../../components/form/PageForm.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useOwnCompany } from '../partners/use-own-company.ts';
import { DistributorSelect } from './DistributorSelect.tsx';

function DefaultForm({ chosen }: { chosen: Schemas['Distributor'] | null }): ReactNode {
  const t = useT('distributors');
  const brand = useBrand().slug;
  const company = useOwnCompany().data;
  const form = useApiForm({
    t,
    initialValues: { distributorID: chosen?.id ?? null },
    submit: (body) => api.put('/v1/solar/distributors/default', { query: { brand }, body }),
    success: t('saved'),
  });
  return (
    <PageForm form={form}>
      <Section>
        <DistributorSelect known={chosen} country={company?.address.country} {...form.getInputProps('distributorID')} />
      </Section>
    </PageForm>
  );
}

export default function DefaultDistributorPage(): ReactNode {
  const t = useT('distributors');
  const query = useGet('/v1/solar/distributors/default', { query: { brand: useBrand().slug } });
  return (
    <Page title={t('nav.defaultDistributor')} description={t('default.intro')} narrow>
      <Loaded query={query}>{({ distributor }) => <DefaultForm chosen={distributor} />}</Loaded>
    </Page>
  );
}
