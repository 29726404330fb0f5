import { Alert, Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import type { Schemas } from '../../../api/types.ts';
import { AddressFields } from '../../../components/fields/AddressFields.tsx';
import type { ApiForm } from '../../../components/form/use-api-form.ts';
import { PinMap } from '../../../components/map/Maps.tsx';
import type { Position } from '../../../components/map/types.ts';
import { Section } from '../../../components/page/Section.tsx';
import { StatusBadge } from '../../../components/StatusBadge.tsx';
import { useT } from '../../../lib/texts.ts';
import { isRough } from '../precision.ts';
import { type Draft, isSame, placeOf, positionOf, type Store } from './draft.ts';

interface Pin {
  position: Position | null;
  precision: Schemas['Precision'] | null;
}

/** Where the server would put a store with this address, asked once the typing pauses. */
function useFoundPin(address: Draft['address'], enabled: boolean): Pin & { namesakes: Schemas['Place'][] } {
  const filled = Object.entries(placeOf(address)).filter(([, text]) => text?.trim());
  const [settled] = useDebouncedValue(JSON.stringify(Object.fromEntries(filled)), 600);
  const body = JSON.parse(settled);
  const { data } = useQuery({
    queryKey: ['coordinates', settled],
    queryFn: ({ signal }) => api.post('/v1/address/calculate-coordinates', { body, signal }),
    enabled: enabled && Boolean(body.country && (body.city || body.zipcode)),
    staleTime: 'static',
  });
  const namesakes = data?.alternatives ?? [];
  if (!data || namesakes.length > 0) return { position: null, precision: null, namesakes };
  return { position: positionOf({ lat: data.latitude, lng: data.longitude }), precision: data.precision, namesakes };
}

const MOST_NAMESAKES = 6;

export function PlaceSection({
  form,
  store,
  readOnly,
}: {
  form: ApiForm<Draft>;
  store?: Store;
  readOnly: boolean;
}): ReactNode {
  const t = useT('stores');
  const { address, pin } = form.values;
  const saved = form.getInitialValues();
  const hasMoved = !isSame(placeOf(address), placeOf(saved.address));
  const stays = store && !hasMoved && !saved.pin;
  const found = useFoundPin(address, !pin && !stays);
  const byAddress: Pin = stays ? { position: positionOf(store.address), precision: store.precision } : found;
  const { position, precision }: Pin = pin ? { position: pin, precision: 'exact' } : byAddress;
  const setPin = (next: Position | null): void => form.setFieldValue('pin', next);
  const isGood = precision && !isRough(precision);

  return (
    <Section title={t('address')}>
      <AddressFields form={form} required={['country']} />
      {pin && hasMoved && isSame(pin, saved.pin) && (
        <Alert color="yellow" role="status" py="sm">
          {t('pin.leftBehind')}
        </Alert>
      )}
      {!position && found.namesakes.length > 0 && (
        <Group gap="xs">
          <Text w="100%">{t('pin.namesakes')}</Text>
          {found.namesakes.slice(0, MOST_NAMESAKES).map(({ label, latitude: lat, longitude: lng }) => (
            <Button key={`${lat},${lng}`} variant="default" size="xs" onClick={() => setPin({ lat, lng })}>
              {label}
            </Button>
          ))}
        </Group>
      )}
      <PinMap label={t('map.title')} value={position} onChange={readOnly ? undefined : setPin} />
      <Group gap="xs">
        <StatusBadge tone={isGood ? 'success' : 'warning'}>{t(`precision.${precision ?? 'none'}`)}</StatusBadge>
        {!readOnly && (
          <Text c="dimmed" flex="1 1 200px">
            {t(position ? 'pin.drag' : 'pin.missing')}
          </Text>
        )}
        {pin && !readOnly && (
          <Button variant="default" size="xs" onClick={() => setPin(null)}>
            {t('pin.byAddress')}
          </Button>
        )}
      </Group>
    </Section>
  );
}
