import type { DemoWorld } from './seed-accounts.ts';

export async function seedSales(_world: DemoWorld): Promise<void> {}
