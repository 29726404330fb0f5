import { Alert, Button } from '@mantine/core';
import { IconArrowRight, IconMapPinOff } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { useSession } from '../../app/session.ts';
import { Columns } from '../../components/page/Columns.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { Contact, Decision, Newcomer } from './ApprovalFacts.tsx';
import { ApprovalStatus } from './ApprovalStatus.tsx';
import { ApproveDialog, RejectDialog } from './DecisionDialogs.tsx';
import { Matches } from './Matches.tsx';
import { type Orgunit, pageOf } from './orgunits.ts';

function NextInQueue({ brand }: { brand: string }): ReactNode {
  const t = useT('approvals');
  const next = useGet('/v1/approvals', { query: { brand, status: ['PENDING'], limit: 1 } }).data?.list[0];
  if (!next) return null;
  return (
    <Button
      rightSection={<IconArrowRight size={16} aria-hidden />}
      renderRoot={(props) => <Link {...props} to={`/approvals/${next.orgunitID}`} />}
    >
      {t('nextInQueue')}
    </Button>
  );
}

function Approval({ approval }: { approval: Schemas['ApprovalDetails'] }): ReactNode {
  const t = useT('approvals');
  const format = useFormat();
  const brand = useSession().brands.find(({ slug }) => slug === approval.brand);
  const [dialog, setDialog] = useState<{ deed: 'approve' | 'merge' | 'reject'; target?: Orgunit }>();
  const close = (): void => setDialog(undefined);
  const { orgunit, status, kind } = approval;
  const waits = status === 'PENDING';
  const decisions = (
    <>
      <Button variant="default" onClick={() => setDialog({ deed: 'reject' })}>
        {t('reject')}
      </Button>
      <Button onClick={() => setDialog({ deed: 'approve' })}>{t('approve')}</Button>
    </>
  );
  return (
    <Page
      title={approval.displayname}
      badges={<ApprovalStatus approval={approval} />}
      description={[t(`kind.${kind}`), brand?.name, format.relative(approval.submittedAt)].filter(Boolean).join(' · ')}
      back={{ to: '/approvals', label: t('nav.approvals') }}
      actions={waits ? decisions : <NextInQueue brand={approval.brand} />}
    >
      {orgunit && approval.hasPin === false && status !== 'REJECTED' && (
        <Alert color="yellow" role="note" icon={<IconMapPinOff size={18} aria-hidden />}>
          {t('noPin')} <Link to={pageOf(orgunit)}>{t('noPin.open')}</Link>
        </Alert>
      )}
      <Columns aside={<Contact approval={approval} />}>
        {!waits && <Decision approval={approval} />}
        {orgunit && <Newcomer orgunit={orgunit} />}
        {orgunit && waits && <Matches newcomer={orgunit} onMerge={(target) => setDialog({ deed: 'merge', target })} />}
      </Columns>
      {dialog?.deed === 'reject' && <RejectDialog approval={approval} onClose={close} />}
      {dialog && dialog.deed !== 'reject' && (
        <ApproveDialog approval={approval} merge={dialog.deed === 'merge'} target={dialog.target} onClose={close} />
      )}
    </Page>
  );
}

export default function ApprovalPage({ params }: PageProps): ReactNode {
  const query = useGet('/v1/approvals/{orgunitID}', { path: { orgunitID: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(approval) => <Approval approval={approval} />}
    </Loaded>
  );
}
