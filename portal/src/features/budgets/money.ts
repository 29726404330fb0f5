import { randomId } from '@mantine/hooks';
import { useState } from 'react';

/** What a number field holds. */
export type Typed = number | string;

/** A form's `fieldOf`, for one that has `amount` where the API has money. */
export const amountField = (field: string): string => (field === 'amount.amountMinor' ? 'amount' : field);

/** Headers with which a form that is sent again, after a lost answer, books only once. */
export const useOnceOnly = (): Record<string, string> =>
  useState(() => ({ 'idempotency-key': randomId(`${Date.now()}-`) }))[0];
