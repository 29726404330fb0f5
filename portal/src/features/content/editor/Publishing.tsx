import { Checkbox, NumberInput, Select, Switch, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../../api/queries.ts';
import type { ApiForm } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { AudienceFields } from '../../audiences/AudienceFields.tsx';
import { isListed, KINDS, useReader } from '../articles.ts';
import type { Source, Values } from './article-values.ts';

/** Where, when and to whom an article is shown. */
export function Publishing({ form, source }: { form: ApiForm<Values>; source?: Source }): ReactNode {
  const t = useT('content');
  const { kind, audience } = form.values;
  const categories = useGet('/v1/article-categories', { query: useReader() }).data?.list ?? [];
  const options = categories
    .filter((own) => own.kind === kind)
    .map(({ id, name }) => ({ value: `${id}`, label: name }));
  const moment = { type: 'datetime-local', max: '2999-12-31T23:59' };
  return (
    <>
      <Section title={t('publishing')}>
        <Select
          label={t('kind')}
          disabled={Boolean(source)}
          allowDeselect={false}
          data={optionsOf(t, 'kinds', KINDS)}
          value={kind}
          onChange={(own) => own && form.setValues({ kind: own, categoryID: null })}
        />
        {options.length > 0 && (
          <Select label={t('category')} data={options} allowDeselect {...form.getInputProps('categoryID')} />
        )}
        <Switch label={t('published')} {...form.getInputProps('published', { type: 'checkbox' })} />
        {isListed(kind) ? (
          <>
            <TextInput label={t('publishedFrom')} {...moment} {...form.getInputProps('publishedFrom')} />
            <TextInput label={t('publishedUntil')} {...moment} {...form.getInputProps('publishedUntil')} />
            <NumberInput
              label={t('position')}
              description={t('position.hint')}
              min={0}
              max={9999}
              allowDecimal={false}
              {...form.getInputProps('position')}
            />
          </>
        ) : (
          <Text c="dimmed">
            {t('page.hint')} {kind === 'TERMS' && t('terms.hint')}
          </Text>
        )}
      </Section>
      {isListed(kind) && (
        <Section title={t('audience')}>
          <AudienceFields
            value={audience}
            onChange={(own) => form.setFieldValue('audience', own)}
            partners={source?.audiencePartners}
          />
          <Checkbox label={t('forConsumers')} {...form.getInputProps('forConsumers', { type: 'checkbox' })} />
        </Section>
      )}
    </>
  );
}
