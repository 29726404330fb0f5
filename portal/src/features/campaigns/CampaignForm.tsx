import { Textarea, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { PageForm } from '../../components/form/PageForm.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { AudienceSection } from './AudienceSection.tsx';
import type { Campaign } from './CampaignStatus.tsx';
import { bodyOf, fieldOf, valuesOf } from './campaign-values.ts';
import { RegistrationSections } from './RegistrationSections.tsx';
import { RewardSection } from './RewardSection.tsx';

/** Without a campaign, it makes one and opens it. */
export function CampaignForm({ campaign }: { campaign?: Campaign }): ReactNode {
  const t = useT('campaigns');
  const navigate = useNavigate();
  const { slug: brand } = useBrand();
  const form = useApiForm({
    t,
    initialValues: valuesOf(campaign),
    fieldOf,
    submit: (values) =>
      campaign
        ? api.patch('/v1/campaigns/{id}', { path: { id: campaign.id }, body: bodyOf(values) })
        : api.post('/v1/campaigns', { query: { brand }, body: bodyOf(values) }),
    success: t('saved'),
    onSuccess: ({ id }) => campaign || navigate({ to: `/campaign/${id}`, replace: true }),
  });
  return (
    <PageForm form={form} submitLabel={campaign ? undefined : t('create')}>
      <Section>
        <TextInput label={t('name')} required {...form.getInputProps('name')} />
        <Textarea label={t('description')} autosize minRows={2} {...form.getInputProps('description')} />
        <FieldRow>
          <DateField label={t('startsOn')} required {...form.getInputProps('startsOn')} />
          <DateField label={t('endsOn')} description={t('endsOn.hint')} {...form.getInputProps('endsOn')} />
        </FieldRow>
      </Section>
      <RewardSection form={form} isFixed={Boolean(campaign?.usage?.sales)} />
      {form.values.reward !== 'NONE' && (
        <>
          <AudienceSection form={form} partners={campaign?.partners ?? []} />
          <RegistrationSections form={form} />
        </>
      )}
    </PageForm>
  );
}
