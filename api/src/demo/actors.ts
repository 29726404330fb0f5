import { type Actor, acting, loadIdentity } from '../core/actor.ts';
import type { Permission } from '../core/permissions.ts';
import { companyUsersWith } from '../features/users/recipients.ts';
import type { DemoWorld } from './seed-accounts.ts';

async function userActing({ tx }: DemoWorld, userId: number | undefined, permission: Permission): Promise<Actor> {
  const identity = userId && (await loadIdentity(tx, userId));
  if (!identity) throw new Error(`The demo lacks a user for ${permission}.`);
  return acting(identity, permission);
}

/** The demo's first user with this role. */
export const actorOf = (world: DemoWorld, role: string, permission: Permission): Promise<Actor> =>
  userActing(world, world.userIds[role], permission);

/** The company's first user with this permission. */
export const companyActor = async (world: DemoWorld, partnerId: number, permission: Permission): Promise<Actor> =>
  userActing(world, (await companyUsersWith(world.tx, partnerId, permission))[0]?.id, permission);

export const coinStaff = (world: DemoWorld): Promise<Actor> => actorOf(world, 'SOLARMANUFCT', 'coins.redeem');

export const coinSpender = (world: DemoWorld, partnerId: number): Promise<Actor> =>
  companyActor(world, partnerId, 'coins.redeem');
