import { Grid, Select, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { CountrySelect } from './CountrySelect.tsx';

type Part = 'country' | 'street' | 'nr' | 'complement' | 'zipcode' | 'city' | 'state';

/** Countries whose postal addresses name a state. Elsewhere the field appears only if it has a value. */
const WITH_STATE = ['AU', 'BR', 'CA', 'IN', 'JP', 'MX', 'MY', 'US'];

interface Props {
  form: { getInputProps(field: string): GetInputPropsReturnType };
  /** Where the address is in the form's values. An empty text means at the top. */
  path?: string;
  required?: Part[];
}

/** Edits `{ country, street, nr, zipcode, city, state }`, and `complement` if the values have one. */
export function AddressFields({ form, path = 'address', required = ['country', 'city'] }: Props): ReactNode {
  const t = useT();
  const language = useLanguage();
  const input = (part: Part): GetInputPropsReturnType => form.getInputProps(path ? `${path}.${part}` : part);
  const field = (part: Part) => ({
    ...input(part),
    value: input(part).value ?? '',
    label: t(`address.${part}`),
    required: required.includes(part),
  });

  const country: string = input('country').value ?? '';
  const asksState =
    Boolean(country) && (WITH_STATE.includes(country) || Boolean(input('state').value || input('state').error));
  const states = useGet(
    '/v1/utils/states',
    { query: { country, language } },
    { enabled: asksState, staleTime: 'static' },
  );

  function changeCountry(code: string | null): void {
    input('country').onChange(code);
    if (input('state').value) input('state').onChange('');
  }

  return (
    <Grid>
      <Grid.Col span={{ base: 12, xs: asksState ? 6 : 12 }}>
        <CountrySelect {...field('country')} onChange={changeCountry} />
      </Grid.Col>
      {asksState && (
        <Grid.Col span={{ base: 12, xs: 6 }}>
          <Select
            {...field('state')}
            searchable
            clearable
            value={input('state').value || null}
            onChange={(state) => input('state').onChange(state ?? '')}
            data={states.data?.list.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </Grid.Col>
      )}
      <Grid.Col span={8}>
        <TextInput {...field('street')} />
      </Grid.Col>
      <Grid.Col span={4}>
        <TextInput {...field('nr')} />
      </Grid.Col>
      {input('complement').value !== undefined && (
        <Grid.Col span={12}>
          <TextInput {...field('complement')} />
        </Grid.Col>
      )}
      <Grid.Col span={{ base: 5, xs: 4 }}>
        <TextInput {...field('zipcode')} />
      </Grid.Col>
      <Grid.Col span={{ base: 7, xs: 8 }}>
        <TextInput {...field('city')} />
      </Grid.Col>
    </Grid>
  );
}
