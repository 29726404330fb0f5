import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useUrlState } from '../../lib/url-state.ts';
import { SaleDetails } from './SaleDetails.tsx';
import { Wizard } from './wizard/Wizard.tsx';

export default function SalePage({ params }: PageProps): ReactNode {
  const path = { id: Number(params.id) };
  const [{ step }] = useUrlState();
  const offerQuery = useGet('/v1/sales/{id}/campaign', { path });
  return (
    <Loaded query={useGet('/v1/sales/{id}', { path })} wholePage>
      {(sale) => (
        <Loaded query={offerQuery} wholePage>
          {(offer) =>
            sale.editable && (sale.stage === 'DRAFT' || step) ? (
              <Wizard key={sale.id} sale={sale} offer={offer} />
            ) : (
              <SaleDetails key={sale.id} sale={sale} offer={offer} />
            )
          }
        </Loaded>
      )}
    </Loaded>
  );
}
