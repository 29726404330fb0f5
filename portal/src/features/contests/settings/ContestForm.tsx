import { Fieldset, Select, Stack, Textarea } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { useBrand } from '../../../app/session.ts';
import { DateField } from '../../../components/fields/DateField.tsx';
import { ImageField } from '../../../components/fields/ImageField.tsx';
import { NameAndSlugFields } from '../../../components/fields/NameAndSlugFields.tsx';
import { SearchMultiSelect } from '../../../components/fields/SearchSelect.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import { PageForm } from '../../../components/form/PageForm.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { QuestionEditor } from '../../../components/questions/QuestionEditor.tsx';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { productChoices } from '../../catalog/product-choices.ts';
import { type Contest, KINDS } from '../contest.tsx';
import { PrizeFields, RegionFields } from './ListFields.tsx';
import { bodyOf, valuesOf } from './values.ts';

export function ContestForm({ contest }: { contest?: Contest }): ReactNode {
  const t = useT('contests');
  const navigate = useNavigate();
  const brand = useBrand().slug;
  const isFinished = contest?.status === 'FINISHED';
  const form = useApiForm({
    t,
    initialValues: valuesOf(contest),
    submit(values) {
      if (!contest) return api.post('/v1/contests', { query: { brand }, body: bodyOf(values) });
      const { name, slug, description, image } = values;
      const body = isFinished ? { name, slug, description, image } : bodyOf(values);
      return api.patch('/v1/contests/{id}', { path: { id: contest.id }, body });
    },
    success: t('saved'),
    onSuccess: ({ id }) => contest ?? navigate({ to: `/contest/${id}`, ignoreBlocker: true }),
  });
  const { kind, timeZone, questions } = form.values;

  return (
    <PageForm form={form}>
      <Section title={t('about')}>
        {!contest && (
          <Select
            label={t('kind')}
            description={t(`rule.${kind}`)}
            allowDeselect={false}
            data={optionsOf(t, 'kind', KINDS)}
            {...form.getInputProps('kind')}
          />
        )}
        <NameAndSlugFields form={form} t={t} isNew={!contest} />
        <Textarea label={t('description')} required autosize minRows={4} {...form.getInputProps('description')} />
        <ImageField label={t('image')} {...form.getInputProps('image')} />
      </Section>
      <Fieldset variant="unstyled" role="none" disabled={isFinished} miw={0}>
        <Stack gap="lg">
          <Section title={t('rules')}>
            <FieldRow>
              <DateField label={t('startsOn')} required {...form.getInputProps('startsOn')} />
              <DateField label={t('endsOn')} required {...form.getInputProps('endsOn')} />
              <Select
                label={t('timeZone')}
                searchable
                limit={50}
                allowDeselect={false}
                data={[...new Set([timeZone, ...Intl.supportedValuesOf('timeZone')])]}
                {...form.getInputProps('timeZone')}
              />
            </FieldRow>
            <FieldRow>
              <DateField label={t('installedFrom')} {...form.getInputProps('installedFrom')} />
              <DateField label={t('installedTo')} {...form.getInputProps('installedTo')} />
            </FieldRow>
            <SearchMultiSelect
              label={t('products')}
              description={t('products.help')}
              search={productChoices({ brand })}
              known={contest?.products.map(({ id, name }) => ({ id, label: name }))}
              {...form.getInputProps('productIDs')}
            />
            <Textarea label={t('terms')} required autosize minRows={3} maxRows={16} {...form.getInputProps('terms')} />
          </Section>
          <PrizeFields form={form} />
          {kind === 'SWEEPSTAKE' && (
            <>
              <RegionFields form={form} />
              <Section title={t('questions')} description={t('questions.help')}>
                <QuestionEditor
                  value={questions}
                  errors={form.errors}
                  onChange={(edited) => form.setFieldValue('questions', edited)}
                />
              </Section>
            </>
          )}
        </Stack>
      </Fieldset>
    </PageForm>
  );
}
