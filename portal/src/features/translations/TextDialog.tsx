import './translations.css';
import { Button, Group, Select, Text, Textarea } from '@mantine/core';
import { IconArrowBackUp, IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { ownName } from '../../lib/languages.ts';
import { renewTexts, useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

export type Translation = Schemas['Translation'];

interface Props {
  /** Several if they read the same. */
  candidates: [Translation, ...Translation[]];
  machineTranslation: boolean;
  onClose(): void;
}

const SAMPLE_COUNTS = [...Array(103).keys(), 1_000_000];

/** Some numbers that take the plural form of a key such as `found_few`. */
function countsFor({ resourcekey, language }: Translation): number[] {
  const rules = new Intl.PluralRules(language);
  return SAMPLE_COUNTS.filter((count) => resourcekey.endsWith(`_${rules.select(count)}`)).slice(0, 5);
}

export function TextDialog({ candidates, machineTranslation, onClose }: Props): ReactNode {
  const t = useT('translations');
  const { slug: brand } = useBrand();
  const [chosen, setChosen] = useState(candidates[0]);
  const { id, bundleName, resourcekey, language, source, status, shipped, placeholders } = chosen;
  const place = { bundleName, resourcekey, language };
  const suggesting = useAction(t);
  const restoring = useAction(t);

  const finish = (): Promise<void> => renewTexts().then(onClose);
  const form = useApiForm({
    t,
    initialValues: { resource: chosen.resource ?? '' },
    submit: (values) => api.post('/v1/admin/properties', { query: { brand }, body: { ...place, ...values } }),
    success: t('saved'),
    onSuccess: finish,
  });
  const suggest = () =>
    suggesting.run(
      () => api.post('/v1/admin/properties/translation', { body: { baseResource: source, languageToFind: language } }),
      { onSuccess: ({ text }) => form.setFieldValue('resource', text) },
    );
  const restore = () =>
    restoring.run(() => api.delete('/v1/admin/properties', { query: { brand, ...place } }), {
      success: t('restored'),
      onSuccess: finish,
    });

  function choose(chosenID: string | null): void {
    const next = candidates.find((own) => own.id === chosenID) ?? chosen;
    const values = { resource: next.resource ?? '' };
    setChosen(next);
    if (!form.isDirty()) form.setValues(values);
    form.resetDirty(values);
  }

  const isEdited = status === 'EDITED' || status === 'MACHINE';
  const counts = placeholders.includes('{count}') ? countsFor(chosen) : [];
  const hints = [
    placeholders.length > 0 && t('placeholders', { names: placeholders.join(' ') }),
    counts.length > 0 && t('counts', { counts: counts.join(', ') }),
  ];

  return (
    <FormDialog form={form} title={`${t('editor.title')} · ${ownName(language)}`} onClose={onClose}>
      {candidates.length > 1 ? (
        <Select
          label={t('editor.which')}
          data={candidates.map((own) => own.id)}
          value={id}
          allowDeselect={false}
          onChange={choose}
        />
      ) : (
        <Text c="dimmed" className="translation-id">
          {id}
        </Text>
      )}
      <div>
        <Text c="dimmed">{t('source')}</Text>
        <bdi lang="en">{source}</bdi>
      </div>
      {isEdited && shipped && (
        <div>
          <Text c="dimmed">{t('shipped')}</Text>
          <bdi lang={language}>{shipped}</bdi>
        </div>
      )}
      <Textarea
        label={t('text')}
        description={hints.filter(Boolean).join(' ')}
        lang={language}
        dir="auto"
        required
        autosize
        minRows={2}
        data-autofocus
        {...form.getInputProps('resource')}
      />
      <Group gap="xs">
        {machineTranslation && language !== 'en' && (
          <Button
            variant="default"
            size="xs"
            leftSection={<IconSparkles size={14} aria-hidden />}
            loading={suggesting.running}
            onClick={suggest}
          >
            {t('suggest')}
          </Button>
        )}
        {isEdited && (
          <Button
            variant="default"
            size="xs"
            leftSection={<IconArrowBackUp size={14} aria-hidden />}
            loading={restoring.running}
            onClick={restore}
          >
            {t('restore')}
          </Button>
        )}
      </Group>
    </FormDialog>
  );
}
