import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useSession } from '../../app/session.ts';
import { selectOf } from '../../components/list/select-of.ts';
import type { Filter, FilterInput } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { CompanySelect } from '../distributors/CompanySelect.tsx';

const usePartnerName = (id: string | undefined): string | undefined =>
  useGet('/v1/partners/{id}', { path: { id: Number(id) } }, { enabled: Boolean(id) }).data?.displayname;

const PartnerName = ({ id }: { id: string }): ReactNode => usePartnerName(id) ?? `#${id}`;

const PartnerInput = (input: FilterInput): ReactNode => (
  <CompanySelect {...selectOf(input, usePartnerName(input.value))} />
);

/** For staff only, since a partner's lists hold nothing but its own. */
export function usePartnerFilter(): Filter | false {
  const t = useT('budgets');
  return (
    useSession().isStaff && {
      name: 'partnerID',
      label: t('partner'),
      type: 'custom',
      render: (input) => <PartnerInput {...input} />,
      describe: (id) => <PartnerName id={id} />,
    }
  );
}
