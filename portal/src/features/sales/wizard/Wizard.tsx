import { Alert } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ComponentType, type ReactNode, Suspense, useState } from 'react';
import { api } from '../../../api/client.ts';
import { ActionMenu } from '../../../components/ActionMenu.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { Steps } from '../../../components/page/Steps.tsx';
import { useT } from '../../../lib/texts.ts';
import { mayLeave } from '../../../lib/unsaved.ts';
import { useUrlState } from '../../../lib/url-state.ts';
import { useAction } from '../../../lib/use-action.ts';
import { SaleStatus } from '../SaleStatus.tsx';
import type { Offer, Sale, Step } from '../sale.ts';
import { BankStep } from './BankStep.tsx';
import { ConsumerStep } from './ConsumerStep.tsx';
import { DocumentsStep } from './DocumentsStep.tsx';
import { ProductsStep } from './ProductsStep.tsx';
import { PurchaseStep } from './PurchaseStep.tsx';
import { QuestionsStep } from './QuestionsStep.tsx';
import { ShippingStep } from './ShippingStep.tsx';
import type { StepProps } from './StepForm.tsx';
import { SummaryStep } from './SummaryStep.tsx';

const STEPS: Record<Step, ComponentType<StepProps>> = {
  PURCHASE: PurchaseStep,
  PRODUCTS: ProductsStep,
  CONSUMER: ConsumerStep,
  SHIPPING: ShippingStep,
  BANK_ACCOUNT: BankStep,
  QUESTIONS: QuestionsStep,
  DOCUMENTS: DocumentsStep,
  SUMMARY: SummaryStep,
};

/** The API says which steps the campaign needs. A draft resumes at the first that lacks something. */
export function Wizard({ sale, offer }: { sale: Sale; offer: Offer }): ReactNode {
  const t = useT('sales');
  const navigate = useNavigate();
  const { run } = useAction(t);
  const [url, changeUrl] = useUrlState();
  const [resumedAt] = useState(sale.missing[0]?.step ?? 'SUMMARY');
  const { id, steps } = sale;
  const step = steps.find((own) => own === url.step) ?? resumedAt;
  const index = steps.indexOf(step);
  const Current = STEPS[step];

  function show(next: Step | undefined): void {
    changeUrl({ step: next }, { push: next !== undefined });
    scrollTo({ top: 0 });
  }

  const goTo = (next: Step | undefined): unknown => mayLeave().then((may) => may && show(next));
  const remove = (): Promise<boolean> =>
    run(() => api.delete('/v1/sales/{id}', { path: { id } }), {
      confirm: { title: t('deleteDraft'), confirmLabel: t('delete'), danger: true },
      onSuccess: () => navigate({ to: '/sales', ignoreBlocker: true }),
    });
  return (
    <Page
      narrow
      title={offer.name}
      description={t('numbered', { id })}
      badges={<SaleStatus sale={sale} />}
      back={{ to: '/sales', label: t('nav.sales') }}
      actions={
        sale.stage === 'DRAFT' && (
          <ActionMenu bordered actions={[{ label: t('delete'), icon: IconTrash, danger: true, run: remove }]} />
        )
      }
    >
      {sale.statusReason && <Alert color="yellow">{sale.statusReason}</Alert>}
      <Steps labels={steps.map((own) => t(`step.${own}`))} current={index} />
      <Suspense>
        <Current
          sale={sale}
          offer={offer}
          goTo={goTo}
          onNext={() => show(steps[index + 1])}
          onBack={index > 0 ? () => goTo(steps[index - 1]) : undefined}
        />
      </Suspense>
    </Page>
  );
}
