import { z } from 'zod';
import { brandSetting } from '../../core/settings.ts';
import { email } from '../../http/fields.ts';

export const leadSettings = {
  fallbackEmail: brandSetting(
    'leads.fallbackEmail',
    email.nullable(),
    null,
    'Gets the contact requests for stores without e-mail; without it, those stores show no form',
  ),
  copyEmail: brandSetting('leads.copyEmail', email.nullable(), null, 'Gets a copy of every contact request'),
  remindAfterHours: brandSetting(
    'leads.remindAfterHours',
    z.int().min(1).max(720).nullable(),
    24,
    'Hours after which a dealer is reminded, once, of an unanswered lead; without it, never',
  ),
};
