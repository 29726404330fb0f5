import { Input, NumberInput, SegmentedControl, Textarea, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useSession } from '../../../app/session.ts';
import { DateField } from '../../../components/fields/DateField.tsx';
import { FieldRow } from '../../../components/form/Form.tsx';
import { useFormat } from '../../../lib/format.ts';
import { optionsOf } from '../../../lib/options.ts';
import { useT } from '../../../lib/texts.ts';
import { DistributorSelect } from '../../distributors/DistributorSelect.tsx';
import { PLACES, type Project, TYPES } from '../project.ts';
import { InstallerSelect, useActsForInstallers } from './InstallerSelect.tsx';
import { Lines } from './Lines.tsx';
import type { Field } from './project-values.ts';

/** The wizard saves each field by itself and a dialog saves them all, so they only ask for a field's props. */
interface Props {
  input(field: Field): GetInputPropsReturnType;
}

function Choice({ input, field, values }: Props & { field: Field; values: readonly string[] }): ReactNode {
  const t = useT('projects');
  const { value, onChange, error } = input(field);
  return (
    <Input.Wrapper label={t(field)} labelElement="div" error={error}>
      <SegmentedControl
        fullWidth
        aria-label={t(field)}
        data={optionsOf(t, field, values)}
        value={value ?? ''}
        onChange={onChange}
      />
    </Input.Wrapper>
  );
}

export function NameField({ input }: Props): ReactNode {
  const t = useT('projects');
  return <TextInput label={t('projectName')} required autoComplete="off" {...input('name')} />;
}

export const KindFields = ({ input }: Props): ReactNode => (
  <FieldRow>
    <Choice input={input} field="installationType" values={TYPES} />
    <Choice input={input} field="installationPlace" values={PLACES} />
  </FieldRow>
);

export function SizeField({ input, description }: Props & { description?: string }): ReactNode {
  const t = useT('projects');
  const decimalSeparator = useFormat().number(0.5).charAt(1);
  return (
    <NumberInput
      label={`${t('systemSize')} (kWp)`}
      required
      allowNegative={false}
      decimalScale={3}
      {...{ description, decimalSeparator }}
      {...input('systemSize')}
    />
  );
}

export function InstalledField({ input }: Props): ReactNode {
  const t = useT('projects');
  return <DateField label={t('installationDate')} required {...input('installationDate')} />;
}

/** An installer can still change these after registering. */
export function NoteFields({ input }: Props): ReactNode {
  const t = useT('projects');
  return (
    <>
      <FieldRow>
        <DateField label={t('invoiceDate')} {...input('invoiceDate')} />
        <TextInput label={t('externalID')} autoComplete="off" {...input('externalID')} />
      </FieldRow>
      <Textarea label={t('description')} autosize minRows={2} maxRows={8} {...input('description')} />
    </>
  );
}

export function PartnerFields({ input, project: { installer, distributor } }: Props & { project: Project }): ReactNode {
  const t = useT('projects');
  const { partner } = useSession();
  const choosesInstaller = useActsForInstallers() && partner?.id !== installer.id;
  return (
    <>
      {choosesInstaller ? (
        <InstallerSelect required known={[{ id: installer.id, label: installer.name }]} {...input('installerID')} />
      ) : (
        <Lines lines={[installer.name]} />
      )}
      {choosesInstaller && partner ? (
        <TextInput label={t('distributor')} readOnly variant="filled" value={distributor?.name ?? ''} />
      ) : (
        <DistributorSelect required installerID={installer.id} {...input('distributorID')} />
      )}
    </>
  );
}
