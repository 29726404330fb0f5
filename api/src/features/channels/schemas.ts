import { z } from 'zod';
import { brandQuery, id, ignoringReadOnly, line } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';

export const channel = z
  .object({
    id,
    brand: z.string(),
    name: z.string(),
    description: z.string().nullable(),
    partnerCount: z.int().describe('Of the partners that the caller may see'),
  })
  .meta({ id: 'DistributionChannel' });
export type Channel = z.infer<typeof channel>;

export const channelsQuery = listQuery(['NAME', 'PARTNERS', 'ID'], 'NAME_ASC').extend(brandQuery.shape);
export type ChannelsQuery = z.infer<typeof channelsQuery>;

const editable = z.strictObject({ name: line(100).min(1), description: line(500).nullish() });

export const newChannel = editable.extend(brandQuery.shape);
export type NewChannel = z.infer<typeof newChannel>;

export const channelPatch = ignoringReadOnly(editable.partial(), channel);
export type ChannelPatch = z.infer<typeof channelPatch>;

export const members = z.strictObject({ partnerIDs: z.array(id).min(1).max(1000) });
