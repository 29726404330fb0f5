import { Button, Group, MultiSelect, SegmentedControl, Select, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { CountriesField } from '../../components/fields/CountriesField.tsx';
import { FieldRow, Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { SpreadsheetImport } from '../../components/import/SpreadsheetImport.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { toMoney } from '../../lib/money.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { useTiers } from '../partners/partner.ts';
import { MoneyField } from '../programmes/fields.tsx';
import { CurrencySelect } from './CurrencySelect.tsx';
import { GrantPreview } from './GrantPreview.tsx';
import { GroupGrantDialog, type PlannedGrant } from './GroupGrantDialog.tsx';
import { amountField, type Typed } from './money.ts';
import { useUsualCurrency } from './use-usual-currency.ts';

const TEMPLATE = { fileName: 'budgets.csv', headers: ['ERP number', 'Partner', 'Amount', 'Currency'] };

const START = {
  way: 'group',
  name: '',
  currency: null as string | null,
  amount: '' as Typed,
  tiers: [] as string[],
  channelID: null as string | null,
  countries: [] as string[],
};

export default function GrantPage(): ReactNode {
  const t = useT('budgets');
  const { slug: brand } = useBrand();
  const tiers = useTiers();
  const channels = useGet('/v1/distribution-channels', { query: { brand, limit: 200 } }).data?.list ?? [];
  const [next, setNext] = useState<PlannedGrant | 'file'>();
  const form = useApiForm({
    t,
    guard: false,
    initialValues: START,
    async submit({ way, amount, channelID, currency: _chosen, ...fields }): Promise<PlannedGrant | 'file'> {
      if (way === 'file') return way;
      const body = { ...fields, amount: toMoney(amount, currency), channelID: Number(channelID) || null };
      return { body, report: await api.post('/v1/budgets/grants', { query: { brand, dryRun: true }, body }) };
    },
    fieldOf: amountField,
    onSuccess: setNext,
  });
  const usual = useUsualCurrency();
  const currency: string = form.values.currency ?? usual;
  const { way, name } = form.values;
  const close = (): void => setNext(undefined);

  return (
    <Page
      narrow
      title={t('grant')}
      description={t('grant.intro')}
      back={{ to: '/marketing-budgets', label: t('nav.budgets') }}
    >
      <Form form={form}>
        <Section>
          <TextInput
            label={t('grant.name')}
            description={t('grant.nameHint')}
            required
            maxLength={100}
            {...form.getInputProps('name')}
          />
          <CurrencySelect maw={200} {...form.getInputProps('currency')} value={currency} />
        </Section>
        <Section title={t('grant.recipients')}>
          <SegmentedControl
            aria-label={t('grant.recipients')}
            data={optionsOf(t, 'grant', ['group', 'file'])}
            {...form.getInputProps('way')}
          />
          <Text c="dimmed">{t(`grant.${way}Text`)}</Text>
          {way === 'group' && (
            <>
              <MultiSelect label={t('tiers')} searchable data={tiers.options} {...form.getInputProps('tiers')} />
              <FieldRow>
                <Select
                  label={t('channel')}
                  clearable
                  data={channels.map((channel) => ({ value: `${channel.id}`, label: channel.name }))}
                  {...form.getInputProps('channelID')}
                />
                <CountriesField label={t('countries')} placeholder={t('all')} {...form.getInputProps('countries')} />
              </FieldRow>
              <MoneyField
                label={t('grant.each')}
                maw={260}
                required
                currency={currency}
                {...form.getInputProps('amount')}
              />
            </>
          )}
        </Section>
        <Group justify="end">
          <Button type="submit" loading={form.submitting}>
            {t(way === 'group' ? 'grant.preview' : 'next')}
          </Button>
        </Group>
      </Form>
      {typeof next === 'object' && <GroupGrantDialog {...next} onClose={close} />}
      {next === 'file' && (
        <SpreadsheetImport
          t={t}
          title={name}
          description={t('grant.fileText')}
          template={TEMPLATE}
          megabytes={5}
          send={(file, { dryRun }) =>
            api.post('/v1/budgets/grants/import', { query: { brand, name, currency, dryRun }, body: file })
          }
          preview={(report) => <GrantPreview report={report} />}
          onClose={close}
        />
      )}
    </Page>
  );
}
