import type { DemoWorld } from './seed-accounts.ts';

export async function seedIntegrations(_world: DemoWorld): Promise<object[]> {
  return [];
}
