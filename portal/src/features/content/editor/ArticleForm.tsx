import { Select, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ImageField } from '../../../components/fields/ImageField.tsx';
import { PageForm } from '../../../components/form/PageForm.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { Columns } from '../../../components/page/Columns.tsx';
import { Section } from '../../../components/page/Section.tsx';
import { useLanguageOptions } from '../../../lib/languages.ts';
import { useLanguage, useT } from '../../../lib/texts.ts';
import { isListed } from '../articles.ts';
import { isWritten, type Source, type Values, valuesOf } from './article-values.ts';
import { MarkdownField } from './MarkdownField.tsx';
import { Publishing } from './Publishing.tsx';

interface Props {
  source?: Source;
  save(values: Values, before: Values): Promise<Source>;
  onSaved?(source: Source): unknown;
  files: ReactNode;
}

export function ArticleForm({ source, save, onSaved, files }: Props): ReactNode {
  const t = useT('content');
  // Loaded with the page, which would go blank while a section waits for them.
  useT('audiences');
  useT('files');
  const own: string = useLanguage();
  const [language, setLanguage] = useState(!source || source.texts[own] ? own : (Object.keys(source.texts)[0] ?? own));
  const form = useApiForm({
    t,
    initialValues: valuesOf(source),
    submit: save,
    fieldOf: (field) => (field === 'texts' ? `texts.${language}.title` : field),
    onFaults: (fields) => setLanguage(fields.find((field) => field.startsWith('texts.'))?.split('.')[1] ?? language),
    success: t('saved'),
    onSuccess(saved): unknown {
      form.setInitialValues(valuesOf(saved));
      form.reset();
      return onSaved?.(saved);
    },
  });
  const { kind, texts } = form.values;
  const textInput = (name: string) => form.getInputProps(`texts.${language}.${name}`);
  const languages = useLanguageOptions(Object.keys(source?.texts ?? {})).map(({ value, label }) => ({
    value,
    label: isWritten(texts[value]) ? `${label} ✓` : label,
  }));

  return (
    <PageForm form={form}>
      <Columns aside={<Publishing form={form} source={source} />}>
        <Section>
          <Select
            label={t('language')}
            description={t('fallbackHint')}
            allowDeselect={false}
            data={languages}
            value={language}
            onChange={(chosen) => chosen && setLanguage(chosen)}
          />
          <TextInput label={t('title')} lang={language} dir="auto" {...textInput('title')} />
          {isListed(kind) && <TextInput label={t('summary')} lang={language} dir="auto" {...textInput('summary')} />}
          <MarkdownField language={language} {...textInput('body')} />
        </Section>
        {isListed(kind) && (
          <Section title={t('media')}>
            <ImageField label={t('picture')} {...form.getInputProps('picture')} />
            <TextInput
              type="url"
              label={t(kind === 'VIDEO' ? 'videoLink' : 'link')}
              placeholder="https://"
              description={kind === 'VIDEO' && t('videoLink.hint')}
              {...form.getInputProps('link')}
            />
            {files}
          </Section>
        )}
      </Columns>
    </PageForm>
  );
}
