import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { AuditList } from './AuditList.tsx';

export function StoreAudits({ store }: { store: Schemas['Store'] }): ReactNode {
  const t = useT('audits');
  const format = useFormat();
  return (
    <>
      <Section>
        <Facts
          facts={[
            { label: t('lastAudit'), value: format.date(store.lastauditdate) },
            { label: t('nextAudit'), value: format.date(store.nextauditdate) },
          ]}
        />
      </Section>
      <AuditList storeID={store.id} brand={store.brand} />
    </>
  );
}
