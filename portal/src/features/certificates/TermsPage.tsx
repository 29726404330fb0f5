import { Button, NumberInput, Select, Table, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { PageForm } from '../../components/form/PageForm.tsx';
import { type ApiForm, orNull, useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { COVERS } from './Terms.tsx';

const CASES = ['standardSmall', 'standardLarge', 'certifiedSmall', 'certifiedLarge'] as const;
const MOST_YEARS = 50;

type YearsTable = Record<(typeof CASES)[number], Record<(typeof COVERS)[number], number>>;

interface Values {
  warranty: { default: YearsTable; families: (YearsTable & { family: string })[] };
  termsUrl: string;
}

function valuesOf(settings: Schemas['Setting'][]): Values {
  const stored = (name: string): unknown => settings.find(({ key }) => key === `certificates.${name}`)?.value;
  return { warranty: stored('warranty'), termsUrl: stored('termsUrl') ?? '' } as Values;
}

function Years({ form, field, name }: { form: ApiForm<Values>; field: string; name: string }): ReactNode {
  const t = useT('certificates');
  return (
    <Table aria-label={name} layout="fixed" horizontalSpacing={4} withRowBorders={false}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="38%">{t('terms.years')}</Table.Th>
          {COVERS.map((cover) => (
            <Table.Th key={cover}>{t(cover)}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {CASES.map((row) => (
          <Table.Tr key={row}>
            <Table.Td>{t(`terms.${row}`)}</Table.Td>
            {COVERS.map((cover) => (
              <Table.Td key={cover}>
                <NumberInput
                  aria-label={`${name}: ${t(`terms.${row}`)}: ${t(cover)}`}
                  required
                  hideControls
                  allowDecimal={false}
                  allowNegative={false}
                  max={MOST_YEARS}
                  {...form.getInputProps(`${field}.${row}.${cover}`)}
                />
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function TermsForm({ settings }: { settings: Schemas['Setting'][] }): ReactNode {
  const t = useT('certificates');
  const { slug: brand } = useBrand();
  const catalog = useGet('/v1/product-families', { query: { brand } }).data?.list ?? [];
  const form = useApiForm({
    t,
    initialValues: valuesOf(settings),
    fieldOf: (field) => field.replace('certificates.', ''),
    submit: ({ warranty, termsUrl }) =>
      api.patch('/v1/settings', {
        query: { brand },
        body: { 'certificates.warranty': warranty, 'certificates.termsUrl': orNull(termsUrl) },
      }),
    success: t('saved'),
  });
  const { default: usual, families } = form.values.warranty;
  const unused = catalog.map(({ name }) => name).filter((name) => !families.some(({ family }) => family === name));
  return (
    <PageForm form={form}>
      <Section title={t('terms.default')} description={t('terms.defaultHint')}>
        <Years form={form} field="warranty.default" name={t('terms.default')} />
      </Section>
      {families.map(({ family }, index) => (
        <Section
          key={family}
          title={family}
          actions={
            <Button variant="default" size="xs" onClick={() => form.removeListItem('warranty.families', index)}>
              {t('remove')}
            </Button>
          }
        >
          <Years form={form} field={`warranty.families.${index}`} name={family} />
        </Section>
      ))}
      <Section>
        <Select
          label={t('terms.addFamily')}
          placeholder={t('terms.chooseFamily')}
          nothingFoundMessage={t('nothingFound')}
          data={unused}
          value={null}
          onChange={(family) =>
            family && form.insertListItem('warranty.families', { ...structuredClone(usual), family })
          }
        />
        <TextInput
          label={t('terms.url')}
          description={t('terms.urlHint')}
          type="url"
          placeholder="https://"
          {...form.getInputProps('termsUrl')}
        />
      </Section>
    </PageForm>
  );
}

export default function TermsPage(): ReactNode {
  const t = useT('certificates');
  const { slug: brand } = useBrand();
  const query = useGet('/v1/settings', { query: { brand } });
  return (
    <Page
      narrow
      title={t('terms.page')}
      description={t('terms.intro')}
      back={{ to: '/certificates', label: t('nav.certificates') }}
    >
      <Loaded query={query}>{({ list }) => <TermsForm key={brand} settings={list} />}</Loaded>
    </Page>
  );
}
