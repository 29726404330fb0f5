import type { VNode } from 'preact';
import { OutsideLink } from '../ui/OutsideLink.tsx';
import { useWidget } from '../widget.ts';
import { useForm } from './form-context.ts';

export function PrivacyCheck({ text }: { text: string }): VNode {
  const { locator } = useWidget();
  const { t, faults } = useForm();
  const fault = faults.privacyAccepted;
  return (
    <div>
      <label class="check">
        <input
          type="checkbox"
          name="privacyAccepted"
          required
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && 'privacy-fault'}
        />
        <span>
          {text} * <OutsideLink href={locator.links.privacy}>{t('form.privacyLink')}</OutsideLink>
        </span>
      </label>
      {fault && (
        <p class="fault" id="privacy-fault">
          {t(fault)}
        </p>
      )}
    </div>
  );
}
