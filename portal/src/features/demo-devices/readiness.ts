import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';

export type Device = Schemas['ShowroomDevice'];

/** Devices whose product is not in the campaign are left alone. */
export function setReadiness(devices: Device[], campaignID: number, ready: boolean): Promise<unknown> {
  const ids = devices.filter(({ campaigns }) => campaigns.some(({ id }) => id === campaignID)).map(({ id }) => id);
  return api.post(`/v1/trader/demo-device/campaign/{id}/show-room/${ready ? 'ready' : 'not-ready'}`, {
    path: { id: campaignID },
    body: { ids },
  });
}

export const campaignsOf = (devices: Device[]): Device['campaigns'] => [
  ...new Map(devices.flatMap(({ campaigns }) => campaigns.map((campaign) => [campaign.id, campaign]))).values(),
];
