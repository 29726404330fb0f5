import { Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import { couldBeSerial } from '../../scanning/scan.ts';
import { changePanels, type Project } from '../project.ts';
import { ModelSelect } from './ModelSelect.tsx';
import { tellOutcomes } from './outcomes.ts';
import { splitSerials } from './split-serials.ts';

interface Props {
  project: Project;
  pasted: string;
  onClose(): void;
}

/** What the server cannot add stays in the field, to be mended or given a model. */
export function PasteDialog({ project, pasted, onClose }: Props): ReactNode {
  const t = useT('projects');
  const [asksModel, setAsksModel] = useState(false);
  const form = useApiForm({
    t,
    initialValues: { list: pasted, productID: null as number | null },
    validate({ list }) {
      const odd = splitSerials(list).find((serial) => !couldBeSerial(serial));
      return { list: odd && t('paste.odd', { text: odd.slice(0, 40) }) };
    },
    fieldOf: () => 'list',
    async submit({ list, productID }) {
      const serials = splitSerials(list);
      const add = serials.map((serialnumber) => ({ serialnumber, productID: productID ?? undefined }));
      const results = await changePanels(project.id, { add });
      tellOutcomes(t, results);
      const outcomes = results.map(({ outcome }, index) => ({ outcome, serial: serials[index] }));
      return outcomes.filter(({ outcome }) => outcome !== 'ADDED' && outcome !== 'REPEATED');
    },
    onSuccess(refused): void {
      if (refused.length === 0) onClose();
      else keep(refused);
    },
  });

  function keep(refused: { outcome: string; serial?: string }[]): void {
    const isShortened = refused.some(({ outcome }) => outcome === 'SHORTENED_NUMBER');
    form.setFieldValue('list', refused.map(({ serial }) => serial).join('\n'));
    form.setFieldError('list', t(isShortened ? 'paste.shortened' : 'paste.unknown'));
    setAsksModel(refused.some(({ outcome }) => outcome !== 'SHORTENED_NUMBER'));
  }

  return (
    <FormDialog form={form} title={t('paste')} submitLabel={t('add')} onClose={onClose}>
      <Textarea
        label={t('serials')}
        description={t('paste.hint')}
        required
        rows={8}
        spellCheck={false}
        data-autofocus
        {...form.getInputProps('list')}
      />
      {asksModel && <ModelSelect project={project} {...form.getInputProps('productID')} />}
    </FormDialog>
  );
}
