import type { Generated } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Panels that share their order, delivery and pallet number. A list may lack any of the three. */
    pallets: {
      id: Generated<number>;
      brandId: number;
      /** Shared by the pallets with the same distributor, order number and delivery number. */
      deliveryId: number;
      distributorId: number | null;
      orderNumber: string | null;
      deliveryNumber: string | null;
      palletNumber: string | null;
      deliveredOn: CalendarDate | null;
      createdAt: Date;
      updatedAt: Date;
    };
    deliveredPanels: {
      brandId: number;
      /** As `readSerial` gives them. */
      serialKey: string;
      serial: string;
      palletId: number;
      productId: number;
      pmax: number | null;
      vpm: number | null;
      ipm: number | null;
    };
  }
}
