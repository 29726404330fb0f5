import type { DemoWorld } from './seed-accounts.ts';

export async function seedDeliveries(_world: DemoWorld): Promise<void> {}
