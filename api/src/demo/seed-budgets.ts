import type { DemoWorld } from './seed-accounts.ts';

export async function seedBudgets(_world: DemoWorld): Promise<void> {}
