import { Button, Group } from '@mantine/core';
import { IconPencil, IconSearch, IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { Icon } from '../../../app/feature.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { ConsumerDialog } from '../../consumers/ConsumerDialog.tsx';
import { ConsumerSearch } from '../../consumers/ConsumerSearch.tsx';
import { ConsumerLines } from '../SaleFacts.tsx';
import { changeSale, type SalePatch, useLikelyCountry } from '../sale.ts';
import { StepForm, type StepProps } from './StepForm.tsx';
import { useCheckedStep } from './use-checked-step.ts';

type DialogName = 'new' | 'edit' | 'search';

export function ConsumerStep({ sale, offer, onNext, onBack }: StepProps): ReactNode {
  const t = useT('sales');
  const likelyCountry = useLikelyCountry(offer);
  const tConsumers = useT('consumers');
  const { run } = useAction(t);
  const form = useCheckedStep(sale, 'CONSUMER', onNext);
  const [dialog, setDialog] = useState<DialogName>();
  const { consumer, partner } = sale;
  const close = (): void => setDialog(undefined);
  const save = (chosen: SalePatch['consumer']): Promise<void> =>
    changeSale(sale.id, { consumer: chosen }).then(form.clearFailure);
  const opener = (name: DialogName, text: string, ButtonIcon: Icon): ReactNode => (
    <Button
      variant="default"
      flex="1 1 auto"
      leftSection={<ButtonIcon size={16} aria-hidden />}
      onClick={() => setDialog(name)}
    >
      {tConsumers(text)}
    </Button>
  );
  return (
    <>
      <StepForm form={form} onBack={onBack}>
        {consumer && <ConsumerLines consumer={consumer} />}
        <Group gap="xs">
          {consumer && opener('edit', 'edit', IconPencil)}
          {partner && opener('new', 'newConsumer', IconUserPlus)}
          {partner && opener('search', 'findConsumer', IconSearch)}
        </Group>
      </StepForm>
      <Suspense>
        {dialog === 'search' && partner && (
          <ConsumerSearch
            partnerID={partner.id}
            onChoose={({ consumerID }) => run(() => save({ consumerID }), { onSuccess: close })}
            onClose={close}
          />
        )}
        {dialog === 'new' && <ConsumerDialog consumer={null} country={likelyCountry} save={save} onClose={close} />}
        {dialog === 'edit' && (
          <ConsumerDialog
            consumer={consumer}
            country={likelyCountry}
            save={(values) => save({ ...values, consumerID: consumer?.consumerID })}
            onClose={close}
          />
        )}
      </Suspense>
    </>
  );
}
