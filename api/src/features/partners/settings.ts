import { z } from 'zod';
import { brandSetting } from '../../core/settings.ts';

export const partnerSettings = {
  reminderDays: brandSetting(
    'partners.reminderDays',
    z.array(z.int().min(0).max(365)).max(10),
    [60, 30, 7],
    'How many days before a certification ends its partner is reminded',
  ),
};
