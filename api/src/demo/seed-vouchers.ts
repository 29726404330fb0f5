import type { DemoWorld } from './seed-accounts.ts';

export async function seedVouchers(_world: DemoWorld): Promise<void> {}
