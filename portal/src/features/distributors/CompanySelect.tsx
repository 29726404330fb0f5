import type { ComponentProps, ReactNode } from 'react';
import { useBrand } from '../../app/session.ts';
import { SearchSelect } from '../../components/fields/SearchSelect.tsx';
import { partnerChoices } from '../partners/partner-choices.ts';

export function CompanySelect(select: Omit<ComponentProps<typeof SearchSelect>, 'search'>): ReactNode {
  const brand = useBrand().slug;
  return <SearchSelect search={partnerChoices({ brand })} {...select} />;
}
