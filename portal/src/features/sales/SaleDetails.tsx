import './sales.css';
import { Alert, Button, Stack, Text } from '@mantine/core';
import { IconDownload, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { useCan, useSession } from '../../app/session.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Columns } from '../../components/page/Columns.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useAction } from '../../lib/use-action.ts';
import { Checks } from './review/Checks.tsx';
import { DocumentViewer } from './review/DocumentViewer.tsx';
import { ReviewActions } from './review/ReviewActions.tsx';
import { SaleFacts } from './SaleFacts.tsx';
import { SaleFiles } from './SaleFiles.tsx';
import { SaleHistory } from './SaleHistory.tsx';
import { hasFailed, SaleStatus } from './SaleStatus.tsx';
import type { Offer, Sale } from './sale.ts';

const NEWS_COLORS: Partial<Record<Sale['stage'], string>> = {
  IN_REVIEW: 'blue',
  ACTION_NEEDED: 'yellow',
  APPROVED: 'green',
  DECLINED: 'red',
};

/** Where the registration stands, in a sentence, and what the reviewer wrote. */
function News({ sale }: { sale: Sale }): ReactNode {
  const { stage, statusReason, editable, missing } = sale;
  const t = useT('sales');
  const { isStaff } = useSession();
  const [, changeUrl] = useUrlState();
  const color = hasFailed(sale) ? 'red' : NEWS_COLORS[stage];
  if (!statusReason && !editable && (isStaff || !color)) return null;
  return (
    <Alert color={color ?? 'gray'} title={!isStaff && color && t(`news.${stage}`)}>
      <Stack align="start" gap="xs">
        {statusReason && <Text style={{ whiteSpace: 'pre-wrap' }}>{statusReason}</Text>}
        {editable && (
          <Button
            variant={isStaff ? 'default' : undefined}
            onClick={() => changeUrl({ step: missing[0]?.step ?? 'PURCHASE' }, { push: true })}
          >
            {t('mend')}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

export function SaleDetails({ sale, offer }: { sale: Sale; offer: Offer }): ReactNode {
  const t = useT('sales');
  const language = useLanguage();
  const { run } = useAction(t);
  const reviews = useCan()('reviews.write');
  const path = { id: sale.id };
  const confirmation = sale.submittedAt !== null && {
    label: t('confirmation'),
    icon: IconDownload,
    run: () => run(() => download('/v1/sales/{id}/document', { path, query: { language } })),
  };
  const withdraw = (): Promise<boolean> =>
    run(() => api.post('/v1/sales/{id}/cancellation', { path, body: {} }), {
      confirm: { title: t('withdraw.title'), confirmLabel: t('withdraw'), danger: true },
    });
  const actions = reviews ? (
    <ReviewActions sale={sale} more={[confirmation]} />
  ) : (
    <>
      <ActionMenu
        bordered
        actions={[sale.cancellable && { label: t('withdraw'), icon: IconX, danger: true, run: withdraw }]}
      />
      {confirmation && (
        <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} onClick={confirmation.run}>
          {confirmation.label}
        </Button>
      )}
    </>
  );
  const data = (
    <>
      <SaleFacts sale={sale} offer={offer} />
      <Section title={t('step.DOCUMENTS')}>
        <SaleFiles sale={sale} />
      </Section>
    </>
  );
  return (
    <Page
      title={t('numbered', path)}
      description={[sale.campaign.name, sale.partner?.name].filter(Boolean).join(' · ')}
      badges={<SaleStatus sale={sale} />}
      back={reviews ? { to: '/sale-reviews', label: t('nav.saleReviews') } : { to: '/sales', label: t('nav.sales') }}
      actions={actions}
    >
      <News sale={sale} />
      {reviews ? (
        <div className="sale-review">
          <Checks sale={sale} />
          <DocumentViewer sale={sale} />
          <Stack gap="lg">
            {data}
            <SaleHistory sale={sale} />
          </Stack>
        </div>
      ) : (
        <Columns aside={<SaleHistory sale={sale} />}>{data}</Columns>
      )}
    </Page>
  );
}
