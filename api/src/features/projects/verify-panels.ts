import type { Tx } from '../../platform/database/db.ts';

export async function verifyDeliveredPanels(_tx: Tx, _brandId: number, _keys: string[], _now: Date): Promise<void> {}
