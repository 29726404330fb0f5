import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Consumer } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    consumers: Omit<Consumer, 'consumerID' | 'name' | 'updatedAt'> & {
      id: Generated<number>;
      /** The partner who entered the record, and to whom it belongs. */
      partnerId: number | null;
      /** The account of a consumer who registers their own purchases. Such a record has no partner. */
      userId: number | null;
      /** Names, e-mail, town and customer number after `fold`. */
      searchText: string;
      /** What its certificates said before partners corrected the name, so that small steps lead to no other owner. */
      warrantedNames: string[] | null;
      createdAt: Date;
      updatedAt: Date;
    };
  }
}

export type ConsumerRow = Selectable<Tables['consumers']>;
