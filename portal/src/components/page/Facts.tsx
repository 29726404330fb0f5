import type { ReactNode } from 'react';
import { NO_VALUE } from '../../lib/format.ts';
import { type Optional, present } from '../ActionMenu.tsx';

/** Labelled values to read, in as many columns as fit. */
export const Facts = ({ facts }: { facts: Optional<{ label: string; value: ReactNode }> }): ReactNode => (
  <dl className="facts">
    {present(facts).map(({ label, value }) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value === 0 ? value : value || NO_VALUE}</dd>
      </div>
    ))}
  </dl>
);
