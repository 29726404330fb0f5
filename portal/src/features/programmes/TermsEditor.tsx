import { Button, Select, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { NO_NAMES, useLanguageOptions } from '../../lib/languages.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { TermsText } from '../coins/Terms.tsx';

interface DialogProps {
  programmeID: number;
  current: Record<string, string>;
  onClose(): void;
}

function NewTermsDialog({ programmeID, current, onClose }: DialogProps): ReactNode {
  const t = useT('programmes');
  const languages = useLanguageOptions(Object.keys(current));
  const [language, setLanguage] = useState(useLanguage());
  const form = useApiForm({
    t,
    initialValues: { texts: { ...NO_NAMES, ...current } },
    submit: ({ texts }) =>
      api.post('/v1/programmes/{id}/terms', {
        path: { id: programmeID },
        body: { texts: Object.fromEntries(Object.entries(texts).filter(([, text]) => text.trim())) },
      }),
    fieldOf: () => `texts.${language}`,
    success: t('terms.published'),
    onSuccess: onClose,
  });
  return (
    <FormDialog title={t('terms.new')} size="lg" form={form} submitLabel={t('terms.publish')} onClose={onClose}>
      <Text c="dimmed">{t('terms.hint')}</Text>
      <Select
        label={t('language')}
        allowDeselect={false}
        data={languages.map(({ value, label }) => ({
          value,
          label: form.values.texts[value] ? `${label} ✓` : label,
        }))}
        value={language}
        onChange={(value) => value && setLanguage(value)}
      />
      <Textarea
        label={t('terms.wording')}
        lang={language}
        dir="auto"
        rows={12}
        data-autofocus
        {...form.getInputProps(`texts.${language}`)}
      />
    </FormDialog>
  );
}

export function TermsEditor({ programmeID }: { programmeID: number }): ReactNode {
  const t = useT('programmes');
  const format = useFormat();
  const [writing, setWriting] = useState(false);
  const query = useGet('/v1/programmes/{id}/terms', { path: { id: programmeID } });
  return (
    <Loaded query={query}>
      {({ list }) => (
        <>
          {list.map((terms, index) => (
            <Section
              key={terms.version}
              title={t('terms.number', { version: terms.version })}
              description={format.date(terms.publishedAt)}
              actions={index === 0 && <Button onClick={() => setWriting(true)}>{t('terms.new')}</Button>}
            >
              {Object.keys(terms.texts).length > 0 ? (
                <TermsText terms={terms} />
              ) : (
                <Text c="dimmed">{t('terms.rulesOnly')}</Text>
              )}
            </Section>
          ))}
          {writing && (
            <NewTermsDialog
              programmeID={programmeID}
              current={list[0]?.texts ?? {}}
              onClose={() => setWriting(false)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
