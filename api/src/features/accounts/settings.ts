import { z } from 'zod';
import { brandSetting, installationSetting } from '../../core/settings.ts';

const attempts = z.int().min(1).max(100);

export const accountSettings = {
  captchaAfter: installationSetting(
    'accounts.captchaAfter',
    attempts,
    3,
    'Failed sign-ins before a captcha is demanded',
  ),
  blockAfter: installationSetting('accounts.blockAfter', attempts, 10, 'Failed sign-ins before the account is blocked'),
  codeRequiredFor: installationSetting(
    'accounts.codeRequiredFor',
    z.enum(['NOBODY', 'STAFF', 'EVERYONE']),
    'NOBODY',
    'Who needs a code at each sign-in; by mail, unless they choose another way',
  ),
  termsVersion: brandSetting(
    'accounts.termsVersion',
    z.int().min(1).max(1_000_000),
    1,
    "Raise it to have partners' users accept the terms again",
  ),
};
