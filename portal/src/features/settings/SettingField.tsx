import { Anchor, NumberInput, Select, Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { ColorField } from '../../components/fields/ColorField.tsx';
import { CountriesField } from '../../components/fields/CountriesField.tsx';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { LANGUAGES, type Language, type Translate, useT } from '../../lib/texts.ts';
import type { Setting } from './layout.ts';
import { type Shape, shapeOf, toInput } from './shapes.ts';

/** A dot would make a path of a field's name. */
export const fieldOfKey = (key: string): string => key.replaceAll('.', '_');

interface Props {
  setting: Setting;
  form: ApiForm<Record<string, unknown>>;
}

/** The schema knows more of what is wanted than a fault's code tells. */
function expectation(t: Translate, { kind, schema }: Shape, fault: ReactNode): ReactNode {
  const { minimum, exclusiveMinimum, maximum: max } = schema;
  const min = minimum ?? (exclusiveMinimum === undefined ? undefined : exclusiveMinimum + 1);
  const lacksBounds = kind.startsWith('number') && (min === undefined || max === undefined);
  return lacksBounds ? fault : t(`expects.${kind}`, { min, max, defaultValue: fault });
}

function SettingInput({ setting, form }: Props): ReactNode {
  const t = useT('settings');
  const { key } = setting;
  const shape = shapeOf(setting);
  const bound = form.getInputProps(fieldOfKey(key), { type: shape.kind === 'flag' ? 'checkbox' : 'input' });
  const label = t(key, { defaultValue: key });
  const description = t(`${key}.help`, { defaultValue: setting.description });
  const input = { ...bound, label, description, error: bound.error && expectation(t, shape, bound.error) };

  switch (shape.kind) {
    case 'flag':
      return <Switch {...input} />;
    case 'choice': {
      const nameOf = (value: string): string =>
        t(`${key}.${value}`, { defaultValue: LANGUAGES[value as Language] ?? value });
      const options = shape.schema.enum?.map((value) => ({ value, label: nameOf(value) }));
      return <Select {...input} data={options} clearable={shape.nullable} />;
    }
    case 'color':
      return <ColorField {...input} pickerLabel={t('pickColor', { label })} />;
    case 'number':
      return <NumberInput {...input} allowDecimal={shape.schema.type !== 'integer'} />;
    case 'countries':
      return <CountriesField {...input} />;
    case 'uri':
      return <TextInput {...input} type="url" placeholder="https://" />;
    case 'email':
      return <TextInput {...input} type="email" />;
    case 'json':
      return <Textarea {...input} autosize spellCheck={false} styles={{ input: { fontFamily: 'monospace' } }} />;
    default:
      return <TextInput {...input} />;
  }
}

export function SettingField({ setting, form }: Props): ReactNode {
  const t = useT('settings');
  const field = fieldOfKey(setting.key);
  const standard = toInput(shapeOf(setting), setting.default);
  // An empty default needs no button: emptying the input is the same.
  const canReset = `${standard}` !== '' && `${standard}` !== `${form.values[field]}`;
  return (
    <div>
      <SettingInput setting={setting} form={form} />
      {canReset && (
        <Anchor component="button" type="button" fz="xs" py={4} onClick={() => form.setFieldValue(field, standard)}>
          {t('resetToDefault')}
        </Anchor>
      )}
    </div>
  );
}
