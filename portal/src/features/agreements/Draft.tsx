import { Button, Group, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { type Version, VersionFiles } from './Versions.tsx';

export function Draft({ draft }: { draft: Version }): ReactNode {
  const t = useT('agreements');
  const { run, running } = useAction(t);
  const { id, number, text } = draft;
  const save = (body: { text: string }) => api.patch('/v1/agreement-versions/{id}', { path: { id }, body });
  const form = useApiForm({ t, initialValues: { text }, submit: save, success: t('saved') });

  const publish = () =>
    run(() => save(form.values).then(() => api.post('/v1/agreement-versions/{id}/publication', { path: { id } })), {
      confirm: { title: t('publish.title', { number }), text: t('publish.text'), confirmLabel: t('publish') },
      success: t('published'),
    });
  const discard = () =>
    run(() => api.delete('/v1/agreement-versions/{id}', { path: { id } }), {
      confirm: { title: t('discardDraft'), confirmLabel: t('discard.confirm'), danger: true },
    });

  return (
    <Section title={`${t('draft')}: ${t('versionNumber', { number })}`} description={t('draft.help')}>
      <Form form={form}>
        <Textarea label={t('text')} required autosize minRows={8} maxRows={24} {...form.getInputProps('text')} />
        <VersionFiles version={draft} />
        <Group justify="end" gap="xs">
          {number > 1 && (
            <Button variant="default" onClick={discard}>
              {t('discard.confirm')}
            </Button>
          )}
          <Button variant="default" type="submit" loading={form.submitting}>
            {t('save')}
          </Button>
          <Button loading={running} disabled={!form.values.text.trim()} onClick={publish}>
            {t('publish')}
          </Button>
        </Group>
      </Form>
    </Section>
  );
}
