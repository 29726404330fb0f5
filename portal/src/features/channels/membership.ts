import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';

/** The brand's channels, as options for a select or a filter. Only staff may ask. */
export function useChannelOptions(): { value: string; label: string }[] {
  const { data } = useGet('/v1/distribution-channels', { query: { brand: useBrand().slug, limit: 200 } });
  return data?.list.map(({ id, name }) => ({ value: `${id}`, label: name })) ?? [];
}

export function setMembership(id: number, partnerIDs: number[], isMember: boolean): Promise<unknown> {
  const input = { path: { id }, body: { partnerIDs } };
  const members = '/v1/distribution-channels/{id}/partners';
  return isMember ? api.post(members, input) : api.delete(members, input);
}
