import { useState } from 'preact/hooks';
import { ApiError } from '../api.ts';
import { useWidget } from '../widget.ts';
import { type CaptchaAction, createCaptcha } from './captcha.ts';
import { faultsInAnswer, faultsInForm, focusFirstFault, problemInAnswer } from './faults.ts';
import type { Faults, FormTextKey } from './form-context.ts';

/** Sends the form. `value` gives a control's trimmed text. */
export type Send = (value: (name: string) => string, captcha: string) => Promise<unknown>;

interface Progress {
  phase: 'untouched' | 'editing' | 'sending' | 'sent';
  faults: Faults;
  problem?: FormTextKey;
}

interface Submission extends Progress {
  /** The captcha's host, while the visitor has not agreed to contact it. */
  unapprovedHost?: string;
  onInput(event: Event): void;
  onSubmit(event: SubmitEvent): Promise<void>;
}

export function useSubmission(action: CaptchaAction, send: Send): Submission {
  const { locator, consent } = useWidget();
  const [captcha] = useState(() => createCaptcha(locator.captcha, action));
  const [progress, setProgress] = useState<Progress>({ phase: 'untouched', faults: {} });
  const unapprovedHost =
    locator.captcha.provider === 'recaptcha' && !consent.captcha ? locator.captcha.host : undefined;

  function onInput({ target }: Event): void {
    if (progress.phase === 'sending') return;
    if (!unapprovedHost) captcha.prepare();
    const { [(target as HTMLInputElement).name]: _mended, ...faults } = progress.faults;
    setProgress({ phase: 'editing', faults });
  }

  async function deliver(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    const attempt = async (): Promise<unknown> =>
      send((name) => `${data.get(name) ?? ''}`.trim(), await captcha.answer());
    await attempt().catch((error: unknown) => {
      // The prepared answer expires while a visitor takes their time.
      if (error instanceof ApiError && error.problem.code === 'captcha_failed') return attempt();
      throw error;
    });
  }

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const refuse = (faults: Faults, problem: FormTextKey): void => {
      setProgress({ phase: 'editing', faults, problem: Object.keys(faults).length > 0 ? 'problem.fields' : problem });
      focusFirstFault(form, faults);
    };
    if (progress.phase === 'sending') return;
    const faults = faultsInForm(form);
    if (Object.keys(faults).length > 0 || unapprovedHost) return refuse(faults, 'problem.captchaConsent');

    setProgress({ phase: 'sending', faults });
    try {
      await deliver(form);
      setProgress({ phase: 'sent', faults });
    } catch (error) {
      refuse(faultsInAnswer(form, error), problemInAnswer(error));
    }
  }

  return { ...progress, unapprovedHost, onInput, onSubmit };
}
