import { z } from 'zod';
import { brandSetting } from '../../core/settings.ts';
import { line } from '../../http/fields.ts';

export const projectSettings = {
  serialPrefixes: brandSetting(
    'projects.serialPrefixes',
    z.array(line(20).min(1)).max(20),
    [],
    'Characters that a barcode has before the serial number, and that are removed',
  ),
};
