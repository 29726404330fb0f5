import type { DemoWorld } from './seed-accounts.ts';

export async function seedProjectCases(_world: DemoWorld): Promise<void> {}
