import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { type Enrolled, useCoinFormat } from './coins.ts';

// In lower case, which no level's code is.
const [EARNED, NONE] = ['earned', 'none'];

export function LevelDialog({ account, onClose }: { account: Enrolled; onClose(): void }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const { programme, partner, brand } = account;
  const target = { path: { id: partner.id }, query: { brand } };
  const form = useApiForm({
    t,
    initialValues: { level: account.levelSetByHand ? (account.level ?? NONE) : EARNED },
    submit: ({ level }) =>
      level === EARNED
        ? api.delete('/v1/coins/partners/{id}/level', target)
        : api.put('/v1/coins/partners/{id}/level', { ...target, body: { level: level === NONE ? null : level } }),
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog title={t('level.set')} size="sm" form={form} onClose={onClose}>
      <Select
        label={t('level')}
        description={t('level.setHint', { date: format.date(account.levelEndsOn) })}
        allowDeselect={false}
        data={[
          { value: EARNED, label: t('level.earned') },
          { value: NONE, label: t('noLevel') },
          ...programme.levels.map(({ code }) => ({ value: code, label: format.level(programme, code) })),
        ]}
        {...form.getInputProps('level')}
      />
    </FormDialog>
  );
}
