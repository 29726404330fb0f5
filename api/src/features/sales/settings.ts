import { z } from 'zod';
import { brandSetting } from '../../core/settings.ts';

export const saleSettings = {
  mismatchKm: brandSetting(
    'sales.mismatchKm',
    z.int().min(1).max(20_000),
    100,
    'Distance between consumer and store above which a sale in the store must be confirmed',
  ),
};
