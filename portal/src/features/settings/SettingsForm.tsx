import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { PageForm } from '../../components/form/PageForm.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import type { Setting, SettingSection } from './layout.ts';
import { fieldOfKey, SettingField } from './SettingField.tsx';
import { shapeOf, toInput, toValue } from './shapes.ts';

const inputsOf = (settings: Setting[]): Record<string, unknown> =>
  Object.fromEntries(settings.map((setting) => [fieldOfKey(setting.key), toInput(shapeOf(setting), setting.value)]));

export function SettingsForm({ sections }: { sections: SettingSection[] }): ReactNode {
  const t = useT('settings');
  const { slug: brand } = useBrand();
  const settings = sections.flatMap((section) => section.settings);

  const form = useApiForm({
    t,
    initialValues: inputsOf(settings),
    fieldOf: fieldOfKey,
    submit(inputs): Promise<{ list: Setting[] }> {
      // Only what was touched, so that two administrators do not undo each other's work.
      const changed = settings.filter(({ key }) => form.isDirty(fieldOfKey(key)));
      const values = changed.map((setting) => [
        setting.key,
        toValue(shapeOf(setting), inputs[fieldOfKey(setting.key)]),
      ]);
      return api.patch('/v1/settings', { query: { brand }, body: Object.fromEntries(values) });
    },
    success: t('saved'),
    onSuccess({ list }): void {
      form.setInitialValues(inputsOf(list));
      form.reset();
    },
  });

  return (
    <PageForm form={form}>
      {sections.map(({ name, settings: own }) => (
        <Section key={name} title={t(`section.${name}`)} description={t(`section.${name}.help`, { defaultValue: '' })}>
          {own.map((setting) => (
            <SettingField key={setting.key} setting={setting} form={form} />
          ))}
        </Section>
      ))}
    </PageForm>
  );
}
