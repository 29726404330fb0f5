import { useGet } from '../../api/queries.ts';
import { useBrand, useCan } from '../../app/session.ts';
import { fullName } from '../../lib/format.ts';
import type { Options } from './partner.ts';

/** The brand's staff, from whom an account manager is chosen. */
export function useStaffOptions(): Options {
  const query = { brand: useBrand().slug, staff: true, limit: 200 };
  const { data } = useGet('/v1/users', { query }, { enabled: useCan()('partners.manage') });
  return data?.list.map((user) => ({ value: `${user.id}`, label: fullName(user) })) ?? [];
}
