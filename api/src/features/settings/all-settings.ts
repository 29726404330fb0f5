import { brandSettings } from '../../core/brand-settings.ts';
import { retentionSettings } from '../../core/retention.ts';
import type { Setting } from '../../core/settings.ts';
import { accountSettings } from '../accounts/settings.ts';
import { certificateSettings } from '../certificates/settings.ts';
import { leadSettings } from '../leads/settings.ts';
import { listingSettings } from '../listings/settings.ts';
import { locatorSettings } from '../locator/settings.ts';
import { partnerSettings } from '../partners/settings.ts';
import { projectSettings } from '../projects/settings.ts';
import { saleSettings } from '../sales/settings.ts';

export const ALL_SETTINGS: Setting[] = [
  brandSettings,
  locatorSettings,
  listingSettings,
  leadSettings,
  partnerSettings,
  accountSettings,
  projectSettings,
  certificateSettings,
  saleSettings,
  retentionSettings,
].flatMap(Object.values);
