import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { translator } from '../texts.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { addStyles } from '../ui/styles.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { CaptchaConsent } from './CaptchaConsent.tsx';
import { DiscardQuestion } from './DiscardQuestion.tsx';
import { FormContext, type FormTextKey } from './form-context.ts';
import css from './forms.css?inline';
import { PrivacyCheck } from './PrivacyCheck.tsx';
import { Thanks } from './Thanks.tsx';
import { type Send, useSubmission } from './use-submission.ts';

addStyles(css);

interface Props {
  kind: 'contact' | 'register';
  /** For the placeholders of this kind's texts. */
  values: Record<string, string>;
  send: Send;
  children: ComponentChildren;
}

/** All that the two forms share: texts, checks, the captcha, the thanks, and a question before input is lost. */
export function FormDialog({ kind, values, send, children }: Props): VNode | null {
  const { widget, locale } = useWidget();
  const { answer: texts, failed } = useAnswer('/v1/resource/bundle/{bundleName}', {
    ...widget.scope,
    bundleName: 'widget-forms',
  });
  const { phase, faults, problem, unapprovedHost, onInput, onSubmit } = useSubmission(`dealerhub_${kind}`, send);
  const [leaving, setLeaving] = useState(false);

  useEffect(() => {
    if (failed) widget.set({ dialog: undefined, problem: 'problem.general' });
  }, [widget, failed]);
  if (!texts) return null;

  const t = translator<FormTextKey>(texts, locale, 'widget-forms');
  const sendButton = (
    <>
      <p class="fault" role="alert">
        {problem && t(problem)}
      </p>
      <button type="submit" form="request" class="button primary">
        {phase === 'sending' && <span class="spinner" />}
        {t(phase === 'sending' ? 'form.sending' : `${kind}.send`)}
      </button>
    </>
  );

  return (
    <FormContext.Provider value={{ t, faults }}>
      <Dialog
        title={t(`${kind}.title`, values)}
        actions={phase !== 'sent' && (leaving ? <DiscardQuestion onStay={() => setLeaving(false)} /> : sendButton)}
        onDismiss={phase === 'editing' || phase === 'sending' ? () => setLeaving(true) : undefined}
      >
        {phase === 'sent' ? (
          <Thanks text={t(`${kind}.sent`, values)} />
        ) : (
          <form id="request" class="form" noValidate onInput={onInput} onSubmit={onSubmit}>
            <p class="note">{t('form.required')}</p>
            {children}
            <PrivacyCheck text={t(`${kind}.privacy`, values)} />
            {unapprovedHost && <CaptchaConsent host={unapprovedHost} />}
          </form>
        )}
      </Dialog>
    </FormContext.Provider>
  );
}
