import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useSession } from '../../app/session.ts';
import type { Filter } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { CompanySelect } from '../distributors/CompanySelect.tsx';

function PartnerName({ id }: { id: number }): ReactNode {
  return useGet('/v1/partners/{id}', { path: { id } }).data?.displayname ?? `#${id}`;
}

/** For staff only, since a partner's lists hold nothing but its own. */
export function usePartnerFilter(): Filter | false {
  const t = useT('budgets');
  return (
    useSession().isStaff && {
      name: 'partnerID',
      label: t('partner'),
      type: 'custom',
      render: ({ label, value, onChange }) => (
        <CompanySelect label={label} value={Number(value) || null} onChange={(id) => onChange(id?.toString())} />
      ),
      describe: (id) => <PartnerName id={Number(id)} />,
    }
  );
}
