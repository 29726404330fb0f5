import { brandSettings } from '../../core/brand-settings.ts';
import type { Setting } from '../../core/settings.ts';
import { leadSettings } from '../leads/settings.ts';
import { listingSettings } from '../listings/settings.ts';
import { locatorSettings } from '../locator/settings.ts';

export const ALL_SETTINGS: Setting[] = [brandSettings, locatorSettings, listingSettings, leadSettings].flatMap(
  Object.values,
);
