import { Button, Text } from '@mantine/core';
import { IconCode, IconMapSearch, IconPlus, IconTrash } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { SavedLocator } from './draft.ts';
import { EmbedDialog } from './EmbedDialog.tsx';
import { useDeleteLocator } from './use-delete-locator.ts';
import { useTermOptions, VOCABULARIES } from './use-term-options.ts';

/** Which stores a locator shows, in a line. */
function useSummary(): (locator: SavedLocator) => string {
  const t = useT('locators');
  const format = useFormat();
  const options = useTermOptions();
  return (locator) => {
    const terms = VOCABULARIES.map((vocabulary) =>
      options[vocabulary].filter(({ value }) => locator[vocabulary].includes(value)).map(({ label }) => label),
    );
    const parts = [
      locator.partnerName,
      ...[locator.countries.map(format.country), ...terms].map((names) => names.join(', ')),
      locator.products.map(({ name }) => name).join(', '),
      locator.demoReady && t('demoReady'),
    ];
    return parts.filter(Boolean).join(' · ') || t('allStores');
  };
}

export default function LocatorsPage(): ReactNode {
  const t = useT('locators');
  const format = useFormat();
  const summary = useSummary();
  const remove = useDeleteLocator();
  const { partner } = useSession();
  const { id: brandID, name: brandName } = useBrand();
  const brand = useGet('/v1/brands').data?.list.find(({ id }) => id === brandID);
  const [embedding, setEmbedding] = useState<SavedLocator | Schemas['Brand']>();
  const audience = partner ? 'partner' : 'staff';

  const build = (
    <Button component={Link} to="/locators/new" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('build')}
    </Button>
  );
  const embedStandard = (
    <Button
      variant="default"
      leftSection={<IconCode size={16} aria-hidden />}
      disabled={!brand}
      onClick={() => setEmbedding(brand)}
    >
      {t('embed')}
    </Button>
  );
  return (
    <Page title={t('nav.locators')} description={t(`intro.${audience}`, { brand: brandName })} actions={build}>
      {!partner && (
        <Section title={t('standard')} description={t('standard.help', { brand: brandName })} actions={embedStandard} />
      )}
      <DataList
        path="/v1/locators"
        label={t('nav.locators')}
        defaultSort="NAME_ASC"
        empty={{ icon: IconMapSearch, title: t('empty.title'), text: t(`empty.${audience}`) }}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('slug'), sort: 'SLUG', cell: ({ slug }) => `/${slug}` },
          { header: t('shows'), cell: (locator) => <Text lineClamp={2}>{summary(locator)}</Text> },
          { header: t('changed'), sort: 'UPDATED', cell: ({ updatedAt }) => format.relative(updatedAt) },
        ]}
        rowLink={({ id }) => `/locator/${id}`}
        rowActions={(locator) => [
          { label: t('embed'), icon: IconCode, run: () => setEmbedding(locator) },
          { label: t('delete'), icon: IconTrash, danger: true, run: () => remove(locator) },
        ]}
      />
      {embedding && <EmbedDialog locator={embedding} onClose={() => setEmbedding(undefined)} />}
    </Page>
  );
}
