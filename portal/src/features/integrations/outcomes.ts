import type { Schemas } from '../../api/types.ts';
import { NO_VALUE } from '../../lib/format.ts';
import type { Translate } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';

export type Message = Schemas['WebhookMessage'];

export function answerText(t: Translate, { responseStatus, failure }: Message): string {
  if (responseStatus) return `HTTP ${responseStatus}`;
  return failure ? t(`failure.${failure}`) : NO_VALUE;
}

export function announceOutcome(t: Translate, message: Message): void {
  const answer = answerText(t, message);
  if (message.failure) toast.warning(t('notDelivered', { answer }));
  else toast.success(t('delivered', { answer }));
}
