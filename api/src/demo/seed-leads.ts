import type { DemoWorld } from './seed-accounts.ts';

export async function seedLeads(_world: DemoWorld): Promise<void> {}
