import { Button, Menu, Select, SimpleGrid, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { NO_VALUE } from '../../lib/format.ts';
import { ownName } from '../../lib/languages.ts';
import { isLanguage, useLanguage, useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { AreaCard } from './AreaCard.tsx';
import { type AreaProgress, FillDialog } from './FillDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { TextDialog, type Translation } from './TextDialog.tsx';

const TONES: Record<Translation['status'], Tone> = {
  MISSING: 'warning',
  MACHINE: 'info',
  EDITED: 'success',
  SHIPPED: 'neutral',
};

function EditInPlace(): ReactNode {
  const t = useT('translations');
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button rightSection={<IconChevronDown size={16} aria-hidden />}>{t('inPlace')}</Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component="a" href={`/${useBrand().slug}?adminMode=true`} target="_blank">
          {t('area.LOCATOR')}
        </Menu.Item>
        <Menu.Item renderRoot={(props) => <Link {...props} to="/" search={{ adminMode: 'true' }} />}>
          {t('area.PORTAL')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

function TextList({
  language,
  areas,
  onOpen,
}: {
  language: string;
  areas: AreaProgress[];
  onOpen(row: Translation): void;
}): ReactNode {
  const t = useT('translations');
  const statuses = Object.keys(TONES).map((value) => ({ value, label: t(`status.${value}`) }));
  const areaOptions = areas.map(({ area }) => ({ value: area, label: t(`area.${area}`) }));
  const bundles = areas.flatMap((area) => area.bundles).map((value) => ({ value, label: value }));
  return (
    <DataList
      path="/v1/translations"
      query={{ language }}
      label={t('nav.translations')}
      search={t('searchHint')}
      rowID={(row) => row.id}
      onRowClick={onOpen}
      filters={[
        { name: 'status', label: t('status'), type: 'select', options: statuses },
        { name: 'area', label: t('area'), type: 'select', options: areaOptions },
        { name: 'bundleName', label: t('bundle'), type: 'select', options: bundles },
      ]}
      columns={[
        {
          header: t('source'),
          cell: ({ id, source }) => (
            <>
              <bdi lang="en">{source}</bdi>
              <Text component="span" display="block" c="dimmed" className="translation-id">
                {id}
              </Text>
            </>
          ),
        },
        { header: t('text'), cell: (row) => <bdi lang={row.language}>{row.resource ?? NO_VALUE}</bdi> },
        {
          header: t('status'),
          cell: ({ status }) => <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>,
        },
      ]}
    />
  );
}

export default function TranslationsPage(): ReactNode {
  const t = useT('translations');
  const brand = useBrand();
  const ownLanguage = useLanguage();
  const [url, changeUrl] = useUrlState();
  const language = isLanguage(url.language) ? url.language : ownLanguage;
  const query = { brand: brand.slug, language };
  const overview = useGet('/v1/translations/overview', { query }, { placeholderData: keepPreviousData });
  const [editing, setEditing] = useState<Translation>();
  const [filling, setFilling] = useState<AreaProgress>();
  const [importing, setImporting] = useState(false);
  const names = new Intl.DisplayNames(ownLanguage, { type: 'language' });
  const nameOf = (code: string): string => [...new Set([ownName(code), names.of(code)])].join(' · ');

  const actions = (
    <>
      <Button variant="default" onClick={() => setImporting(true)}>
        {t('import')}
      </Button>
      <EditInPlace />
    </>
  );
  return (
    <Page title={t('nav.translations')} description={t('intro', { brand: brand.name })} actions={actions}>
      <Loaded query={overview}>
        {({ languages, areas, machineTranslation }) => (
          <>
            <Select
              label={t('language')}
              maw={320}
              searchable
              allowDeselect={false}
              data={languages.map((value) => ({ value, label: nameOf(value) }))}
              value={language}
              onChange={(value) => changeUrl({ language: value ?? undefined, page: undefined })}
            />
            {areas.some(({ missing }) => missing > 0) && (
              <SimpleGrid cols={{ base: 1, sm: 3 }}>
                {areas.map((progress) => (
                  <AreaCard
                    key={progress.area}
                    progress={progress}
                    onShowMissing={() =>
                      changeUrl({ area: progress.area, status: 'MISSING', bundleName: '', q: '', page: '' })
                    }
                    onFill={machineTranslation ? () => setFilling(progress) : undefined}
                  />
                ))}
              </SimpleGrid>
            )}
            <TextList language={language} areas={areas} onOpen={setEditing} />
            {editing && (
              <TextDialog candidates={[editing]} {...{ machineTranslation }} onClose={() => setEditing(undefined)} />
            )}
          </>
        )}
      </Loaded>
      {filling && <FillDialog language={language} progress={filling} onClose={() => setFilling(undefined)} />}
      {importing && <ImportDialog language={language} onClose={() => setImporting(false)} />}
    </Page>
  );
}
