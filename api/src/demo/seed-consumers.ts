import type { DemoWorld } from './seed-accounts.ts';

export async function seedConsumers(_world: DemoWorld): Promise<void> {}
