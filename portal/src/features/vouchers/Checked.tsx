import { Alert, Button, Text, TextInput } from '@mantine/core';
import { IconCircleCheck, IconCircleX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useSession } from '../../app/session.ts';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { useOnceOnly } from '../budgets/money.ts';
import { useCoinFormat } from '../coins/coins.ts';
import { DistributorSelect } from '../distributors/DistributorSelect.tsx';
import type { Voucher } from './vouchers.tsx';

function AcceptForm({ code, onUsed }: { code: string; onUsed(voucher: Voucher): void }): ReactNode {
  const t = useT('vouchers');
  const headers = useOnceOnly();
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { orderReference: '', distributorID: null as number | null },
    submit: ({ orderReference, distributorID }) =>
      api.post('/v1/vouchers/use', {
        headers,
        body: { code, orderReference, distributorID: distributorID ?? undefined },
      }),
    onSuccess: onUsed,
  });
  return (
    <Form form={form}>
      {useSession().isStaff && (
        <DistributorSelect label={t('distributor')} required listedOnly {...form.getInputProps('distributorID')} />
      )}
      <TextInput
        label={t('orderReference')}
        description={t('orderReference.hint')}
        {...form.getInputProps('orderReference')}
      />
      <Button type="submit" size="md" loading={form.submitting}>
        {t('use')}
      </Button>
    </Form>
  );
}

/** The verdict on a code, to be understood at a glance across a counter. */
export function Checked({ code, found }: { code: string; found: Voucher }): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  const [justUsed, setJustUsed] = useState<Voucher>();
  const { status, value, partner, validUntil, usedAt, distributor, orderReference } = justUsed ?? found;
  const verdict = justUsed ? 'ACCEPTED' : status === 'PAID' ? 'USED' : status;
  const isGood = verdict === 'ACCEPTED' || verdict === 'AVAILABLE';
  const VerdictIcon = isGood ? IconCircleCheck : IconCircleX;
  return (
    <Section>
      <Alert color={isGood ? 'green' : 'red'} icon={<VerdictIcon aria-hidden />} title={t(`verdict.${verdict}`)}>
        {t(isGood ? `verdict.${verdict}.text` : 'verdict.refuse')}
      </Alert>
      <Text fz={36} fw={650} lh={1.1} td={isGood ? undefined : 'line-through'}>
        {format.money(value)}
      </Text>
      <Facts
        facts={[
          { label: t('holder'), value: partner.name },
          usedAt
            ? { label: t('usedOn'), value: format.dateTime(usedAt) }
            : { label: t('validUntil'), value: format.date(validUntil) },
          distributor && { label: t('distributor'), value: distributor.name },
          orderReference !== null && { label: t('orderReference'), value: orderReference },
        ]}
      />
      {status === 'AVAILABLE' && <AcceptForm code={code} onUsed={setJustUsed} />}
    </Section>
  );
}
