import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

/** The attributes that tie a control to its label and its fault. */
export interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

interface Props {
  label: string;
  fault?: string;
  children(control: ControlProps): ComponentChildren;
}

export function Field({ label, fault, children }: Props): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-invalid': Boolean(fault), 'aria-describedby': fault && `${id}-fault` })}
      {fault && (
        <p class="fault" id={`${id}-fault`}>
          {fault}
        </p>
      )}
    </div>
  );
}
