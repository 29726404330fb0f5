import type { DemoWorld } from './seed-accounts.ts';

export async function seedStatistics(_world: DemoWorld): Promise<void> {}
