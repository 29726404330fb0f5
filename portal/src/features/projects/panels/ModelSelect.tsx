import type { ComponentProps, ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { type Choice, SearchSelect } from '../../../components/fields/SearchSelect.tsx';
import { useT } from '../../../lib/texts.ts';
import type { Project } from '../project.ts';

type Props = Omit<ComponentProps<typeof SearchSelect>, 'search' | 'known'> & { project: Project };

const choiceOf = (id: number, name: string, watts: number | null): Choice => ({ id, label: `${name} · ${watts} W` });

/** Chooses among the brand's products that have a wattage. */
export function ModelSelect({ project: { brand, panelGroups }, ...select }: Props): ReactNode {
  const t = useT('projects');
  async function search(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/products', { query: { brand, q, limit: 100 } });
    return list.filter(({ watts }) => watts).map(({ id, name, watts }) => choiceOf(id, name, watts));
  }
  const known = panelGroups.map(({ productID, model, watts }) => choiceOf(productID, model, watts));
  return <SearchSelect label={t('model')} {...select} search={search} known={known} />;
}
