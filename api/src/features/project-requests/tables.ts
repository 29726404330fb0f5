import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

export const KINDS = ['SERIAL_CHANGE', 'PANEL_REPLACEMENT', 'OWNER_CHANGE', 'REVERSAL', 'DISPUTE'] as const;
export type Kind = (typeof KINDS)[number];

export const STATUSES = ['OPEN', 'APPROVED', 'REJECTED', 'WITHDRAWN', 'OBSOLETE'] as const;
export type Status = (typeof STATUSES)[number];

export interface SwappedPanel {
  serialnumber: string;
  productID: number;
  model: string;
  verified: boolean;
}

/** One panel for another, as both were known when the request was made. */
export interface Swap {
  from: SwappedPanel;
  to: SwappedPanel;
}

export interface DisputedSerial {
  serial: string;
  key: string;
  /** The project that had registered it. Only reviewers may learn this. */
  holderId: number;
}

/** Written as JSON text, since the driver would take a list for an SQL array. */
type JsonList<Item> = ColumnType<Item[], string | undefined, string>;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    projectRequests: {
      id: Generated<number>;
      brandId: number;
      installerId: number;
      /** Null once a dispute's draft is deleted. The dispute stays, since it may have cost another project its panels. */
      projectId: number | null;
      kind: Kind;
      status: Status;
      reason: string;
      swaps: JsonList<Swap>;
      /** The new owner. */
      consumerId: number | null;
      disputed: JsonList<DisputedSerial>;
      registerIfUpheld: Generated<boolean>;
      authorId: number;
      closedById: number | null;
      closedAt: Date | null;
      /** The reviewer's words to the installer. */
      answer: string | null;
      createdAt: Date;
      updatedAt: Date;
    };
  }
}

export type RequestRow = Selectable<Tables['projectRequests']>;

export const aboutRequest = (id: number): string => `project-request:${id}`;
