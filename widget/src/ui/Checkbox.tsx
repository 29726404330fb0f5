import type { ComponentChildren, VNode } from 'preact';

interface Props {
  checked?: boolean;
  children: ComponentChildren;
  /** Without it, the box cannot be changed. */
  onChange?(checked: boolean): void;
}

export function Checkbox({ checked = false, children, onChange }: Props): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={!onChange}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
