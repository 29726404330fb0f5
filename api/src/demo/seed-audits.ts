import type { DemoWorld } from './seed-accounts.ts';

export async function seedAudits(_world: DemoWorld): Promise<void> {}
