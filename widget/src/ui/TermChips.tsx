import type { VNode } from 'preact';
import type { Term } from '../api.ts';

interface Props {
  legend: string;
  terms?: Term[];
  chosen?: string[];
  onChange(codes: string[]): void;
}

export const toggled = <Item,>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

export function TermChips({ legend, terms = [], chosen = [], onChange }: Props): VNode | null {
  if (terms.length === 0) return null;
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="chips">
        {terms.map(({ code, name }) => (
          <button
            key={code}
            type="button"
            class="chip"
            aria-pressed={chosen.includes(code)}
            onClick={() => onChange(toggled(chosen, code))}
          >
            <span>{name}</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
