import { Fieldset, Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { NO_NAMES, useLocatorLanguageOptions } from '../../lib/languages.ts';
import { slugOf } from '../../lib/slug.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { asTree, nameOf, type Term, type Vocabulary } from './terms.ts';

interface Props {
  vocabulary: Vocabulary;
  terms: Term[];
  /** Without one, a term is added. */
  term?: Term;
  onClose(): void;
}

const suggestedCode = (names: Record<string, string>): string =>
  (Object.values(names).map(slugOf).find(Boolean) ?? '').replaceAll('-', '_').toUpperCase();

export function TermDialog({ vocabulary, terms, term, onClose }: Props): ReactNode {
  const t = useT('settings');
  const language = useLanguage();
  const languages = useLocatorLanguageOptions();
  const form = useApiForm({
    t,
    initialValues: {
      code: term?.code ?? '',
      parentCode: term?.parentCode ?? null,
      names: { ...NO_NAMES, ...term?.names },
    },
    validate: ({ names }) => ({
      [`names.${language}`]: Object.values(names).every((name) => !name.trim()) && t('term.nameNeeded'),
    }),
    submit({ code, parentCode, names }) {
      const body = { parentCode, names: Object.fromEntries(Object.entries(names).filter(([, name]) => name.trim())) };
      if (term) return api.patch('/v1/vocabularies/{vocabulary}/terms/{code}', { path: { vocabulary, code }, body });
      return api.post('/v1/vocabularies/{vocabulary}/terms', {
        path: { vocabulary },
        body: { ...body, code: code || suggestedCode(names) },
      });
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  // Leaving the term out also leaves out all below it.
  const parents = asTree(terms.filter(({ code }) => code !== term?.code));

  return (
    <FormDialog form={form} title={term ? nameOf(term, language) : t(`${vocabulary}.add`)} onClose={onClose}>
      <Fieldset variant="unstyled" legend={t('term.names')} styles={{ legend: { color: 'var(--muted)' } }}>
        <FieldRow>
          {languages.map(({ value, label }) => (
            <TextInput
              key={value}
              label={label}
              lang={value}
              data-autofocus={value === language || undefined}
              {...form.getInputProps(`names.${value}`)}
            />
          ))}
        </FieldRow>
      </Fieldset>
      {vocabulary === 'categories' && (
        <Select
          label={t('term.parent')}
          description={t('term.parent.help')}
          clearable
          searchable
          data={parents.map(({ term: parent }) => ({ value: parent.code, label: nameOf(parent, language) }))}
          {...form.getInputProps('parentCode')}
        />
      )}
      <TextInput
        label={t('term.code')}
        description={t('term.code.help')}
        placeholder={suggestedCode(form.values.names)}
        readOnly={Boolean(term)}
        variant={term && 'filled'}
        {...form.getInputProps('code')}
      />
    </FormDialog>
  );
}
