import type { DemoWorld } from './seed-accounts.ts';

export async function seedProjects(_world: DemoWorld): Promise<void> {}
