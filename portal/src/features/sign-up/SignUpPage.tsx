import { Button, Group, Text } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { useSite } from '../../app/site.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { Steps } from '../../components/page/Steps.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useUnsavedGuard } from '../../lib/unsaved.ts';
import { useCaptcha } from '../../lib/use-captcha.ts';
import { SignInLink } from '../auth/ToSignIn.tsx';
import { CodeStep } from './CodeStep.tsx';
import { type Draft, emptyDraft, enteredUpTo, firstStepWith, STEPS, type Step } from './draft.ts';
import { Review } from './Review.tsx';
import { AdditionalFields, CompanyFields, ContactFields } from './StepFields.tsx';

export default function SignUpPage(): ReactNode {
  const t = useT('sign-up');
  const language = useLanguage();
  const { brand, defaultCountry } = useSite();
  const captcha = useCaptcha('dealerhub_sign_up');
  const [step, setStep] = useState<Step>('company');
  const [token, setToken] = useState<string>();
  const [confirmed, setConfirmed] = useState(false);
  const query = { brand: brand.slug };
  const index = STEPS.indexOf(step);
  const [previous, next] = [STEPS[index - 1], STEPS[index + 1]];

  async function requestCode(draft: Draft): Promise<void> {
    const body = { ...enteredUpTo('review', draft), language, captcha: await captcha() };
    setToken((await api.post('/v1/sign-ups', { query, body })).token);
  }

  const form = useApiForm({
    t,
    guard: false,
    initialValues: emptyDraft(defaultCountry),
    async submit(draft) {
      if (!next) return requestCode(draft);
      await api.post('/v1/sign-ups/check', { query, body: enteredUpTo(step, draft) });
      setStep(next);
    },
    onFaults: (fields) => setStep(firstStepWith(fields) ?? step),
  });
  // Nothing is saved before the code is confirmed, though each step counts as sent.
  useUnsavedGuard(() => !confirmed && (form.isDirty() || form.values.displayname !== ''));

  const intro = useRef<HTMLParagraphElement>(null);
  useDidUpdate(() => {
    if (!form.failure) intro.current?.focus();
  }, [step]);

  function goBackTo(earlier: Step): void {
    form.clearFailure();
    setToken(undefined);
    setStep(earlier);
  }

  const { email } = form.values.contact;
  if (confirmed) {
    return (
      <PublicPage
        title={t('done.title')}
        description={<span role="status">{t('done.text', { brand: brand.name, email })}</span>}
      >
        <SignInLink />
      </PublicPage>
    );
  }
  if (token) {
    return (
      <CodeStep
        token={token}
        email={email}
        resend={() => requestCode(form.values)}
        onChangeAddress={() => goBackTo('contact')}
        onConfirmed={() => setConfirmed(true)}
      />
    );
  }
  return (
    <PublicPage wide title={t('title', { brand: brand.name })}>
      <Steps labels={STEPS.map((name) => t(`step.${name}`))} current={index} />
      <Text ref={intro} tabIndex={-1} c="dimmed" style={{ outline: 0, scrollMarginTop: 240 }}>
        {t(`intro.${step}`)}
      </Text>
      <Form form={form}>
        {step === 'company' && <CompanyFields form={form} />}
        {step === 'contact' && <ContactFields form={form} />}
        {step === 'additional' && <AdditionalFields form={form} />}
        {step === 'review' && <Review form={form} onEdit={goBackTo} />}
        <Group justify="space-between" mt="xs">
          {previous ? (
            <Button variant="default" size="md" fz="sm" disabled={form.submitting} onClick={() => goBackTo(previous)}>
              {t('back')}
            </Button>
          ) : (
            <SignInLink />
          )}
          <Button type="submit" size="md" fz="sm" miw={120} loading={form.submitting}>
            {t(next ? 'next' : 'send')}
          </Button>
        </Group>
      </Form>
    </PublicPage>
  );
}
