import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { StatusBadge } from '../../../components/StatusBadge.tsx';
import { useT } from '../../../lib/texts.ts';
import { SaleFiles } from '../SaleFiles.tsx';
import { StepForm, type StepProps } from './StepForm.tsx';
import { useCheckedStep } from './use-checked-step.ts';

export function DocumentsStep({ sale, offer: { requiredDocuments }, onNext, onBack }: StepProps): ReactNode {
  const t = useT('sales');
  const tCampaigns = useT('campaigns');
  const hasChoice =
    requiredDocuments.includes('AFFIDAVIT') && requiredDocuments.includes('MINUTES_OF_THE_CONSULTATION');
  return (
    <StepForm form={useCheckedStep(sale, 'DOCUMENTS', onNext)} onBack={onBack}>
      <Group gap="xs" role="status">
        <Text fw={550}>{t(sale.missingDocuments.length > 0 ? 'stillNeeded' : 'allDocuments')}</Text>
        {sale.missingDocuments.map((type) => (
          <StatusBadge key={type} tone="warning">
            {tCampaigns(`requiredDocuments.${type}`)}
          </StatusBadge>
        ))}
      </Group>
      {hasChoice && <Text c="dimmed">{t('eitherDeclaration')}</Text>}
      <SaleFiles sale={sale} />
    </StepForm>
  );
}
