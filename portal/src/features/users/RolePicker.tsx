import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useRoleName, useT } from '../../lib/texts.ts';

/** Roles that may do the same, under the text that says what. */
const KINDS: Record<string, string[]> = {
  system: ['SYSADMIN', 'SOLARSYSADMIN'],
  brand: ['RMANUFCT', 'SOLARMANUFCT'],
  review: ['BACKOFFICEREV'],
  marketing: ['COMGROUP'],
  assigned: ['KAM', 'Salesman'],
  company: ['ADMIN', 'WSADMIN', 'SOLARADMIN', 'RETAIL_ADMIN', 'RETAIL_BOSS', 'RETAIL_MANAGEMENT'],
  employee: ['USER', 'SOLARUSER', 'RETAIL_SALE', 'RETAIL_BO'],
  accounting: ['RETAIL_ACCOUNTING'],
  buying: ['USERBUYING', 'RETAIL_BUYING'],
  logistics: ['LOGISTICS', 'RETAIL_LOGISTICS'],
  distributor: ['SOLARDIST'],
  customer: ['CUSTOMER'],
};

interface Props extends MultiSelectProps {
  roles: Schemas['Role'][];
  forPartner: boolean;
}

export function RolePicker({ roles, forPartner, ...select }: Props): ReactNode {
  const t = useT('users');
  const roleName = useRoleName();
  const offered = roles.filter(
    ({ code, reach, grantable }) => select.value?.includes(code) || (grantable && (reach === 'COMPANY') === forPartner),
  );
  const groups = Object.entries(KINDS).map(([kind, codes]) => ({
    group: t(`may.${kind}`),
    items: offered
      .filter(({ code }) => codes.includes(code))
      .map(({ code }) => ({ value: code, label: roleName(code) })),
  }));
  return (
    <MultiSelect
      label={t('roles')}
      description={forPartner ? undefined : t('staffHint')}
      required
      maxDropdownHeight={260}
      data={groups.filter(({ items }) => items.length > 0)}
      {...select}
    />
  );
}
