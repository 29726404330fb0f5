import type { DemoWorld } from './seed-accounts.ts';

export async function seedAgreements(_world: DemoWorld): Promise<void> {}
