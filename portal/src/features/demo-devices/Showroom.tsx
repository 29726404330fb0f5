import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { DeviceList } from './DeviceList.tsx';
import { ReadyNow } from './ReadyNow.tsx';
import { RegisterButton } from './RegisterDialog.tsx';

/** One store's demo devices of the chosen brand, for users with `demoDevices.read`. */
export function Showroom({ storeID }: { storeID: number }): ReactNode {
  return (
    <Stack gap="lg">
      <ReadyNow storeID={storeID} actions={<RegisterButton storeID={storeID} />} />
      <DeviceList storeID={storeID} />
    </Stack>
  );
}
