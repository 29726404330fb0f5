import type { DemoWorld } from './seed-accounts.ts';

export async function seedLocators(_world: DemoWorld): Promise<void> {}
