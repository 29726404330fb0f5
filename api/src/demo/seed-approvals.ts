import type { DemoWorld } from './seed-accounts.ts';

export async function seedApprovals(_world: DemoWorld): Promise<void> {}
