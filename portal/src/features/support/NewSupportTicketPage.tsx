import { Checkbox, Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { ChosenFiles, useUploadFiles } from '../../components/files/ChosenFiles.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';

export default function NewSupportTicketPage(): ReactNode {
  const t = useT('support');
  const fileTexts = useT('files');
  const navigate = useNavigate();
  const { email } = useSession().user;
  const brand = useBrand();
  const [files, setFiles] = useState<File[]>([]);
  const uploadFiles = useUploadFiles('/v1/support-tickets/{id}/files');
  const form = useApiForm({
    t,
    initialValues: { subject: '', question: '', copyToMe: false },
    async submit(values): Promise<number> {
      const { id } = await api.post('/v1/support-tickets', { body: { ...values, brand: brand.slug } });
      await uploadFiles(id, files);
      return id;
    },
    success: t('sent'),
    onSuccess: (id) => navigate({ to: `/support-ticket/${id}`, replace: true }),
  });
  return (
    <Page
      narrow
      title={t('new')}
      description={t('new.intro', { brand: brand.name })}
      back={{ to: '/support-tickets', label: t('nav.support') }}
    >
      <PageForm form={form} submitLabel={t('send')}>
        <Section>
          <TextInput label={t('subject')} required {...form.getInputProps('subject')} />
          <Textarea label={t('question')} required autosize minRows={6} {...form.getInputProps('question')} />
          <Checkbox label={t('copyToMe', { email })} {...form.getInputProps('copyToMe', { type: 'checkbox' })} />
        </Section>
        <Section title={t('files')} description={fileTexts('formats')}>
          <ChosenFiles files={files} onChange={setFiles} />
        </Section>
      </PageForm>
    </Page>
  );
}
