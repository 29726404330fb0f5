import type { VNode } from 'preact';
import { TextField } from './TextField.tsx';

/** `namePath` is where the request keeps the names. */
export function PersonFields({ namePath = '' }: { namePath?: string }): VNode {
  return (
    <>
      <div class="row">
        <TextField
          name={`${namePath}firstname`}
          label="field.firstname"
          autocomplete="given-name"
          maxLength={100}
          required
        />
        <TextField
          name={`${namePath}lastname`}
          label="field.lastname"
          autocomplete="family-name"
          maxLength={100}
          required
        />
      </div>
      <div class="row wrap">
        <TextField name="email" label="field.email" type="email" autocomplete="email" maxLength={100} required />
        <TextField name="phone" label="field.phone" type="tel" autocomplete="tel" maxLength={100} />
      </div>
    </>
  );
}
