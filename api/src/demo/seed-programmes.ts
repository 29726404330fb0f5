import type { DemoWorld } from './seed-accounts.ts';

export async function seedProgrammes(_world: DemoWorld): Promise<void> {}
