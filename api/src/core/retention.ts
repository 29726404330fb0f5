import { z } from 'zod';
import { DAY_MS, later } from '../platform/clock.ts';
import type { Platform } from '../platform/platform.ts';
import { brandSetting, installationSetting, loadSettings, type Setting } from './settings.ts';

/** The lower bound keeps a slip of the finger from deleting what is in use. */
const days = (least: number) => z.int().min(least).max(36_500).nullable();

export const retentionSettings = {
  leads: brandSetting(
    'retention.leadDays',
    days(30),
    730,
    "Days after its last change on which a lead loses the visitor's data; without it, never",
  ),
  counts: brandSetting('retention.countDays', days(30), 1095, 'Days that counts of searches and clicks are kept'),
  changeLog: installationSetting('retention.changeLogDays', days(30), 730, 'Days that the change log is kept'),
  mail: installationSetting('retention.mailDays', days(1), 30, 'Days that sent and refused mail is kept'),
  webhooks: installationSetting('retention.webhookDays', days(7), 30, 'Days that webhook messages are kept'),
  imports: installationSetting('retention.importDays', days(7), 90, 'Days that reports of store imports are kept'),
};

/** What is older than this instant is to go. Undefined if it is kept for ever. */
export async function keptSince(
  { db, clock }: Pick<Platform, 'db' | 'clock'>,
  period: Setting<number | null>,
  brandId: number | null = null,
): Promise<Date | undefined> {
  const kept = (await loadSettings(db, brandId))(period);
  return kept === null ? undefined : later(clock(), -kept * DAY_MS);
}
