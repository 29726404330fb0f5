import { Button, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useBrand } from '../../../app/session.ts';
import { Form } from '../../../components/form/Form.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { useT } from '../../../lib/texts.ts';
import { InstallerSelect, useActsForInstallers } from '../parts/InstallerSelect.tsx';
import { pathOf } from '../project.ts';
import { startDraft } from '../start-draft.ts';

export default function NewRegistrationCard(): ReactNode {
  const t = useT('projects');
  const navigate = useNavigate();
  const { slug } = useBrand();
  const forOthers = useActsForInstallers();
  const form = useApiForm({
    t,
    initialValues: { name: '', installerID: undefined as number | undefined },
    submit: (values) => startDraft(slug, values),
    onSuccess: (draft) => navigate({ to: pathOf(draft) }),
    guard: false,
  });
  return (
    <Section title={t('newRegistration')} description={t('newRegistration.text')}>
      <Form form={form}>
        <TextInput
          label={t('projectName')}
          placeholder={t('projectName.example')}
          required
          autoComplete="off"
          enterKeyHint="go"
          {...form.getInputProps('name')}
        />
        {forOthers && <InstallerSelect required {...form.getInputProps('installerID')} />}
        <Button type="submit" loading={form.submitting}>
          {t('create')}
        </Button>
      </Form>
    </Section>
  );
}
