import { Alert, Anchor, Button, Checkbox, ScrollArea, Stack, Text, Textarea } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { refreshQueries } from '../../../api/queries.ts';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { SaleFacts } from '../SaleFacts.tsx';
import { SaleFiles } from '../SaleFiles.tsx';
import { changeSale } from '../sale.ts';
import { StepForm, type StepProps } from './StepForm.tsx';

/** What earlier steps lack, and the automatic checks that would fail. */
function Warnings({ sale, goTo }: Pick<StepProps, 'sale' | 'goTo'>): ReactNode {
  const t = useT('sales');
  const missing = sale.missing.filter(({ step }) => step !== 'SUMMARY');
  const failed =
    sale.stage === 'DRAFT' ? sale.checks.filter(({ code, passed }) => !passed && code !== 'DOCUMENTS') : [];
  if (missing.length + failed.length === 0) return null;
  return (
    <Alert color="yellow">
      <Stack gap={4} align="start">
        {missing.map(({ step, part }) => (
          <Anchor key={part} component="button" type="button" c="inherit" ta="left" onClick={() => goTo(step)}>
            {t(`missing.${part}`)}
          </Anchor>
        ))}
        {failed.map(({ code }) => (
          <Text key={code}>{t(`failed.${code}`)}</Text>
        ))}
      </Stack>
    </Alert>
  );
}

export function SummaryStep({ sale, offer, onNext, onBack, goTo }: StepProps): ReactNode {
  const t = useT('sales');
  const format = useFormat();
  const { id, distanceKm, stationarySaleConfirmed } = sale;
  const form = useApiForm({
    t,
    guard: false,
    initialValues: {
      stationarySaleConfirmed,
      newsletter: sale.newsletter,
      termsAccepted: sale.termsAcceptedAt !== null,
      message: '',
    },
    async submit({ message, ...confirmations }) {
      await changeSale(id, confirmations);
      await api.post('/v1/sales/{id}/submit', { path: { id }, body: { message: orNull(message) } });
      await refreshQueries();
    },
    onSuccess: onNext,
  });
  const checkbox = (name: string) => ({ required: true, ...form.getInputProps(name, { type: 'checkbox' }) });
  return (
    <>
      <SaleFacts sale={sale} offer={offer} />
      <Section title={t('step.DOCUMENTS')}>
        <SaleFiles sale={sale} />
      </Section>
      <Warnings sale={sale} goTo={goTo} />
      <StepForm form={form} onBack={onBack} submitLabel={t('submit')}>
        {distanceKm !== null && (
          <Stack gap="xs" align="start">
            <Text fw={550}>{t('distance.far', { km: format.number(distanceKm) })}</Text>
            <Checkbox
              label={t('distance.confirm')}
              description={t('distance.hint')}
              {...checkbox('stationarySaleConfirmed')}
            />
            {offer.salePoint === 'BOTH' ? (
              <Button variant="default" onClick={() => goTo('PURCHASE')}>
                {t('distance.online')}
              </Button>
            ) : (
              <Button variant="default" component={Link} to="/sales/new">
                {t('distance.online')}
              </Button>
            )}
          </Stack>
        )}
        {offer.terms && (
          <>
            <ScrollArea.Autosize mah={200} type="auto" viewportProps={{ tabIndex: 0 }}>
              <Text c="dimmed" style={{ whiteSpace: 'pre-wrap' }}>
                {offer.terms}
              </Text>
            </ScrollArea.Autosize>
            <Checkbox label={t('acceptTerms')} {...checkbox('termsAccepted')} />
          </>
        )}
        {sale.consumer?.person.email && (
          <Checkbox
            label={t('newsletter')}
            description={t('newsletter.hint')}
            {...form.getInputProps('newsletter', { type: 'checkbox' })}
          />
        )}
        <Textarea label={t('message')} autosize minRows={2} {...form.getInputProps('message')} />
      </StepForm>
    </>
  );
}
