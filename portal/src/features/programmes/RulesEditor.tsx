import { type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import { PageForm } from '../../components/form/PageForm.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { confirm } from '../../lib/confirm.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import type { Programme } from '../coins/coins.ts';
import { EffectText } from '../coins/EffectText.tsx';
import { changedValues } from '../partners/partner.ts';
import { LevelFields } from './LevelFields.tsx';
import { GeneralFields, MemberFields } from './MemberFields.tsx';
import { RateFields } from './RateFields.tsx';
import { ExpiryFields, SpendingFields } from './SpendingFields.tsx';
import { bodyOf, type Values, valuesOf } from './values.ts';

export function RulesEditor({ programme }: { programme: Programme }): ReactNode {
  const t = useT('programmes');
  const [saved, setSaved] = useState(() => valuesOf(programme));
  const path = { id: programme.id };

  /** Gives what is stored afterwards: the earlier values, if the user shrinks from the effect. */
  async function save(values: Values): Promise<Values> {
    const body = changedValues(bodyOf(saved), bodyOf(values));
    const effect = await api.post('/v1/programmes/{id}/preview', { path, body });
    const takeBack = effect.takenBack > 0;
    const question = {
      title: t('effect.title'),
      text: (
        <Suspense>
          <EffectText effect={effect} />
        </Suspense>
      ),
      confirmLabel: t(takeBack ? 'effect.takeBack' : 'effect.grant'),
      danger: takeBack,
    };
    if (effect.projects > 0 && !(await confirm(question))) return saved;
    await api.patch('/v1/programmes/{id}', { path, query: { takeBack }, body });
    toast.success(t('saved'));
    return values;
  }

  const form = useApiForm({
    t,
    initialValues: saved,
    submit: save,
    fieldOf: (field) => field.replace(/\.(amountMinor|currency)$/, ''),
    onSuccess(stored): void {
      setSaved(stored);
      form.resetDirty(stored);
    },
  });

  return (
    <PageForm form={form}>
      <GeneralFields form={form} />
      <RateFields form={form} programmeID={programme.id} />
      <LevelFields form={form} />
      <SpendingFields form={form} />
      <ExpiryFields form={form} />
      <MemberFields form={form} />
    </PageForm>
  );
}
