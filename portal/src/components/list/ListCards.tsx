import type { ReactNode } from 'react';
import { ActionMenu } from '../ActionMenu.tsx';
import { openRow, RowCheckbox, RowName, type RowsProps } from './Row.tsx';

/** The rows as a phone shows them. */
export function ListCards<Row>(props: RowsProps<Row>): ReactNode {
  const { label, columns, rows, rowID, rowActions, selection } = props;
  const details = columns.slice(1).filter(({ hideOnPhone }) => !hideOnPhone);
  return (
    <ul className="list-cards" aria-label={label}>
      {rows.map((row) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard opens a row by the link on its name
        <li key={rowID(row)} className="list-row" data-selected={selection?.has(row) || undefined} onClick={openRow}>
          <div className="list-card-head">
            {selection && <RowCheckbox row={row} selection={selection} />}
            <div className="list-card-name">
              <RowName {...props} row={row} />
            </div>
            {rowActions && <ActionMenu actions={rowActions(row)} />}
          </div>
          {details.length > 0 && (
            <dl>
              {details.map(({ header, cell }) => (
                <div key={header}>
                  <dt>{header}</dt>
                  <dd>{cell(row)}</dd>
                </div>
              ))}
            </dl>
          )}
        </li>
      ))}
    </ul>
  );
}
