import type { DemoWorld } from './seed-accounts.ts';

export async function seedPartners(_world: DemoWorld): Promise<void> {}
