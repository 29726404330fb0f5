import type { DemoWorld } from './seed-accounts.ts';

export async function seedPayouts(_world: DemoWorld): Promise<void> {}
