import type { DemoWorld } from './seed-accounts.ts';

export async function seedBankAccounts(_world: DemoWorld): Promise<void> {}
