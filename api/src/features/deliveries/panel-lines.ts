import type { CalendarDate } from '../../platform/clock.ts';
import type { Unreadable } from '../../platform/spreadsheets/cells.ts';

export const LONGEST_NUMBER = 100;

/** Wide enough for any panel, and narrow enough to notice kilowatts or a separator of thousands. */
export const FLASH_RANGES = {
  pmax: { least: 5, most: 2000 },
  vpm: { least: 1, most: 500 },
  ipm: { least: 0.1, most: 100 },
};

/** What a row of a file, or a panel of a request, says. A missing value changes nothing. */
export interface PanelValues {
  serialNumber: string;
  ean?: string | null;
  model?: string | null;
  orderNumber?: string | null;
  deliveryNumber?: string | null;
  palletNumber?: string | null;
  deliveredOn?: CalendarDate | null;
  pmax?: number | null;
  vpm?: number | null;
  ipm?: number | null;
  distributor?: string | null;
}
export type Field = keyof PanelValues;

export interface PanelLine extends PanelValues {
  row: number;
}

/** Something to say about one value of a line. */
export interface Finding {
  row: number;
  field: Field;
  value: string;
  why: Unreadable;
}
