import type { VNode } from 'preact';
import { answerConsent } from '../consent/consent.ts';
import { useWidget } from '../widget.ts';
import { useForm } from './form-context.ts';

export function CaptchaConsent({ host }: { host: string }): VNode {
  const { widget } = useWidget();
  const { t } = useForm();
  return (
    <div class="captcha-consent">
      <p>{t('captcha.needed', { host })}</p>
      {widget.options.consent === 'external' ? (
        <p>{t('captcha.inSiteSettings')}</p>
      ) : (
        <button type="button" class="button" onClick={() => answerConsent(widget, { captcha: true })}>
          {t('captcha.allow')}
        </button>
      )}
    </div>
  );
}
