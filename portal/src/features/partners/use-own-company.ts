import type { UseQueryResult } from '@tanstack/react-query';
import { useGet } from '../../api/queries.ts';
import { useSession } from '../../app/session.ts';
import type { Partner } from './partner.ts';

export const useOwnCompany = (): UseQueryResult<Partner> =>
  useGet('/v1/partners/{id}', { path: { id: useSession().partner?.id ?? 0 } });
