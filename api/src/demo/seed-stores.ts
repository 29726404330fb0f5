import type { DemoWorld } from './seed-accounts.ts';

export async function seedStores(_world: DemoWorld): Promise<void> {}
