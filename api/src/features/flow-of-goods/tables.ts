import type { Generated } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    goodsDeliveries: {
      id: Generated<number>;
      brandId: number;
      partnerId: number;
      productId: number;
      deliveredOn: CalendarDate;
      deliveryNumber: string | null;
      /** Below zero for a return. */
      quantity: number;
    };
  }
}
