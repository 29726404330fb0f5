import { Checkbox, MultiSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { SearchMultiSelect } from '../../components/fields/SearchSelect.tsx';
import { useT } from '../../lib/texts.ts';
import { useChannelOptions } from '../channels/membership.ts';
import { useTiers } from '../partners/partner.ts';
import { partnerChoices } from '../partners/partner-choices.ts';

type Audience = Schemas['Audience'];

export const NOBODY: Audience = { allPartners: false, partnerIDs: [], tiers: [], channelIDs: [] };

interface Props {
  value: Audience;
  onChange(audience: Audience): void;
  /** The names of the partners that are chosen at the start. */
  partners?: { id: number; name: string }[];
}

export function AudienceFields({ value, onChange, partners = [] }: Props): ReactNode {
  const t = useT('audiences');
  const brand = useBrand().slug;
  const [tiers, channels] = [useTiers().options, useChannelOptions()];
  const change = (part: Partial<Audience>): void => onChange({ ...value, ...part });

  return (
    <>
      <Checkbox
        label={t('allPartners')}
        checked={value.allPartners}
        onChange={(event) => change({ allPartners: event.currentTarget.checked })}
      />
      {!value.allPartners && (
        <>
          <MultiSelect label={t('tiers')} data={tiers} value={value.tiers} onChange={(own) => change({ tiers: own })} />
          <MultiSelect
            label={t('channels')}
            data={channels}
            value={value.channelIDs.map(String)}
            onChange={(ids) => change({ channelIDs: ids.map(Number) })}
          />
          <SearchMultiSelect
            label={t('partners')}
            search={partnerChoices({ brand, approval: 'APPROVED' })}
            known={partners.map(({ id, name }) => ({ id, label: name }))}
            value={value.partnerIDs}
            onChange={(partnerIDs) => change({ partnerIDs })}
          />
        </>
      )}
    </>
  );
}
