import type { DemoWorld } from './seed-accounts.ts';

export async function seedContent(_world: DemoWorld): Promise<void> {}
