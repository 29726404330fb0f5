import type { ComponentProps, ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { useBrand, useCan, useSession } from '../../../app/session.ts';
import { type Choice, SearchSelect } from '../../../components/fields/SearchSelect.tsx';
import { useT } from '../../../lib/texts.ts';
import { partnerChoice, partnerChoices } from '../../partners/partner-choices.ts';

/** Staff and distributors register on an installer's behalf. */
export function useActsForInstallers(): boolean {
  const can = useCan();
  return useSession().isStaff || can('deliveries.write');
}

export function InstallerSelect(select: Omit<ComponentProps<typeof SearchSelect>, 'search'>): ReactNode {
  const t = useT('projects');
  const { isStaff } = useSession();
  const { slug: brand } = useBrand();

  async function linkedInstallers(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/solar/distributors/installers', { query: { brand, q } });
    return list.map(({ id, name, city }) => partnerChoice(id, name, city));
  }

  return (
    <SearchSelect
      label={t('installer')}
      {...select}
      search={isStaff ? partnerChoices({ brand, approval: 'APPROVED' }) : linkedInstallers}
    />
  );
}
