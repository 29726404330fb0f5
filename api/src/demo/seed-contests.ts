import type { DemoWorld } from './seed-accounts.ts';

export async function seedContests(_world: DemoWorld): Promise<void> {}
