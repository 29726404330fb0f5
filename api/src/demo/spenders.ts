import { type Actor, acting, type Identity, loadIdentity } from '../core/actor.ts';
import { companyUsersWith } from '../features/users/recipients.ts';
import type { DemoWorld } from './seed-accounts.ts';

const actorOf = async ({ tx }: DemoWorld, userId?: number): Promise<Actor> =>
  acting((await loadIdentity(tx, userId as number)) as Identity, 'coins.redeem');

export const staffOf = (world: DemoWorld): Promise<Actor> => actorOf(world, world.userIds.SOLARMANUFCT);

export const administratorOf = async (world: DemoWorld, partnerId: number): Promise<Actor> =>
  actorOf(world, (await companyUsersWith(world.tx, partnerId, 'coins.redeem'))[0]?.id);
