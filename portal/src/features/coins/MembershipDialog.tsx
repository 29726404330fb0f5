import { Radio, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useT } from '../../lib/texts.ts';
import type { Account } from './coins.ts';
import { EffectText } from './EffectText.tsx';

export function MembershipDialog({ account, onClose }: { account: Account; onClose(): void }): ReactNode {
  const t = useT('coins');
  const { partner, brand, membership } = account;
  const programmes = useGet('/v1/programmes', { query: { brand } }).data?.list.filter(({ active }) => active) ?? [];

  /** A choice is a programme's id, or one of the other two kinds. */
  const send = (choice: string, dryRun: boolean) =>
    api.put('/v1/coins/partners/{id}/membership', {
      path: { id: partner.id },
      query: { brand, dryRun },
      body:
        choice === 'AUTOMATIC' || choice === 'EXCLUDED'
          ? { membership: choice }
          : { membership: 'INCLUDED', programmeID: Number(choice) },
    });
  const form = useApiForm({
    t,
    initialValues: { choice: membership === 'INCLUDED' ? `${account.programme?.id}` : membership },
    submit: ({ choice }) => send(choice, false),
    success: t('saved'),
    onSuccess: onClose,
  });
  const { choice } = form.values;
  const preview = useQuery({
    queryKey: ['membership-effect', brand, partner.id, choice],
    queryFn: () => send(choice, true),
    enabled: form.isDirty(),
    staleTime: 0,
  });

  return (
    <FormDialog title={t('membership')} form={form} onClose={onClose}>
      <Radio.Group label={partner.name} {...form.getInputProps('choice')}>
        <Stack gap="sm" mt="xs">
          <Radio value="AUTOMATIC" label={t('membership.AUTOMATIC')} />
          {programmes.map(({ id, name }) => (
            <Radio key={id} value={`${id}`} label={t('membership.INCLUDED', { programme: name })} />
          ))}
          <Radio value="EXCLUDED" label={t('membership.EXCLUDED')} description={t('membership.excludedHint')} />
        </Stack>
      </Radio.Group>
      <div role="status">
        {form.isDirty() && <Loaded query={preview}>{(effect) => <EffectText effect={effect} />}</Loaded>}
      </div>
    </FormDialog>
  );
}
