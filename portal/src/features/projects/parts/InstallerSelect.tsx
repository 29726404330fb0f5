import type { ComponentProps, ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { useBrand, useCan, useSession } from '../../../app/session.ts';
import { type Choice, SearchSelect } from '../../../components/fields/SearchSelect.tsx';
import { useT } from '../../../lib/texts.ts';

/** Staff and distributors register on an installer's behalf. */
export function useActsForInstallers(): boolean {
  const can = useCan();
  return useSession().isStaff || can('deliveries.write');
}

const choiceOf = (id: number, name: string, city: string | null): Choice => ({
  id,
  label: city ? `${name} · ${city}` : name,
});

export function InstallerSelect(select: Omit<ComponentProps<typeof SearchSelect>, 'search'>): ReactNode {
  const t = useT('projects');
  const { isStaff } = useSession();
  const { slug: brand } = useBrand();

  async function partners(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/partners', { query: { brand, q, approval: 'APPROVED' } });
    return list.map(({ id, displayname, address }) => choiceOf(id, displayname, address.city));
  }

  async function linkedInstallers(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/solar/distributors/installers', { query: { brand, q } });
    return list.map(({ id, name, city }) => choiceOf(id, name, city));
  }

  return <SearchSelect label={t('installer')} {...select} search={isStaff ? partners : linkedInstallers} />;
}
