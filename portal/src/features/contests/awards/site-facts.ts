import type { Schemas } from '../../../api/types.ts';
import { present } from '../../../components/ActionMenu.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { useKwp } from '../../projects/project.ts';

type Site = Pick<Schemas['ContestEntry'], 'systemSize' | 'city' | 'country' | 'customer'>;
type Fact = { label: string; value: string };

/** What an entry takes from its registration. */
export function useSiteFacts(): (site: Site) => Fact[] {
  const t = useT('contests');
  const format = useFormat();
  const kwp = useKwp();
  return ({ systemSize, city, country, customer }) =>
    present<Fact>([
      { label: t('systemSize'), value: kwp(systemSize) },
      { label: t('location'), value: present<string>([city, country && format.country(country)]).join(', ') },
      customer !== null && { label: t('customer'), value: customer },
    ]);
}
