import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSite } from '../../app/site.ts';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { fullName, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Consent } from './Consent.tsx';
import { type Draft, type Step, vatLabel } from './draft.ts';

export function Review({ form, onEdit }: { form: ApiForm<Draft>; onEdit(step: Step): void }): ReactNode {
  const t = useT('sign-up');
  const format = useFormat();
  const { links, captcha } = useSite();
  const { displayname, company, address, phone, homepage, salestaxid, contact } = form.values;
  const { legalForm, managementBody, crnumber, crcity, taxnumber, email, message } = form.values;

  function summary(step: Step, values: Record<string, string>): ReactNode {
    const facts = Object.entries(values)
      .filter(([, value]) => value.trim())
      .map(([label, value]) => ({ label: t(label), value }));
    const title = t(`step.${step}`);
    const edit = (
      <Button variant="default" size="xs" aria-label={`${t('edit')}: ${title}`} onClick={() => onEdit(step)}>
        {t('edit')}
      </Button>
    );
    return (
      <Section title={title} actions={edit}>
        {facts.length > 0 && <Facts facts={facts} />}
      </Section>
    );
  }

  return (
    <>
      {summary('company', {
        displayname,
        legalName: company,
        address: `${format.address(address)}, ${format.country(address.country)}`,
        phone,
        homepage,
        [vatLabel(address.country)]: salestaxid,
      })}
      {summary('contact', { name: fullName(contact), email: contact.email, phone: contact.phone })}
      {summary('additional', { legalForm, managementBody, crnumber, crcity, taxnumber, companyEmail: email, message })}
      <Consent
        label={t('accept.terms')}
        links={{ terms: links.terms }}
        {...form.getInputProps('termsAccepted', { type: 'checkbox' })}
      />
      <Consent
        label={t('accept.privacy')}
        links={{ privacy: links.privacy }}
        {...form.getInputProps('privacyAccepted', { type: 'checkbox' })}
      />
      {captcha.provider === 'recaptcha' && (
        <Text c="dimmed" fz={13}>
          {t('recaptcha', { host: captcha.host })}
        </Text>
      )}
    </>
  );
}
