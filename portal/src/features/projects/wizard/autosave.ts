import type { GetInputPropsReturnType } from '@mantine/form';
import { type ChangeEvent, useEffect, useState } from 'react';
import { connected } from '../../../api/connection.ts';
import { ApiError, hasCode, problemText } from '../../../api/problem.ts';
import { refreshQueries } from '../../../api/queries.ts';
import { faultText } from '../../../components/form/faults.ts';
import { createStore, useStore } from '../../../lib/store.ts';
import { useT } from '../../../lib/texts.ts';
import { useUnsavedGuard } from '../../../lib/unsaved.ts';
import { type Field, patchOf, type Values, valuesOf } from '../parts/project-values.ts';
import { changeProject, type Project } from '../project.ts';

/** These are saved when they lose the focus, and choices at once. */
const TYPED: Field[] = ['name', 'systemSize', 'externalID', 'description', 'installationDate', 'invoiceDate'];

interface Edit {
  value: Values[Field];
  refusal?: unknown;
}

function createSaver(projectID: number) {
  const edits = createStore(new Map<Field, Edit>());
  let lastRun = Promise.resolve();

  function put(field: Field, edit?: Edit): void {
    const all = new Map(edits.get());
    if (edit) all.set(field, edit);
    else all.delete(field);
    edits.set(all);
  }

  // One request for each field, so that a bad value does not hold back the others.
  async function save(field: Field): Promise<void> {
    const edit = edits.get().get(field);
    if (!edit) return;
    const left = await changeProject(projectID, patchOf({ [field]: edit.value })).then(
      () => undefined,
      (refusal) => ({ ...edit, refusal }),
    );
    if (edits.get().get(field) === edit) put(field, left);
    if (hasCode(left?.refusal, 'project_registered')) await refreshQueries();
  }

  function saveSoon(fields = [...edits.get().keys()]): Promise<void> {
    for (const field of fields) lastRun = lastRun.then(() => save(field));
    return lastRun;
  }

  return { edits, put, saveSoon };
}

export interface Autosave {
  input(field: Field): GetInputPropsReturnType;
  set(field: Field, value: Values[Field]): void;
  /** Saves what is left, and tells whether all is saved now. */
  flush(): Promise<boolean>;
  /** Gives up what is not saved. */
  forget(): void;
  state: 'saved' | 'editing' | 'failed';
}

/** Saves a draft's fields as they are changed. What cannot be saved stays in its field, with the reason. */
export function useAutosave(project: Project): Autosave {
  const t = useT('projects');
  const [{ edits, put, saveSoon }] = useState(() => createSaver(project.id));
  const unsaved = useStore(edits);
  useUnsavedGuard(() => edits.get().size > 0);
  useEffect(() => connected.subscribe(() => connected.get() && saveSoon()), [saveSoon]);

  function set(field: Field, value: Values[Field]): void {
    put(field, { value });
    void saveSoon([field]);
  }

  function errorOf(field: Field, { value, refusal }: Edit): string | undefined {
    const fault = refusal instanceof ApiError && refusal.faults[0];
    if (fault) return faultText(t, fault, field, { [field]: value });
    return refusal ? problemText(t, refusal) : undefined;
  }

  function input(field: Field): GetInputPropsReturnType {
    const edit = unsaved.get(field) ?? { value: valuesOf(project)[field] };
    return {
      value: edit.value,
      error: errorOf(field, edit),
      onBlur: () => saveSoon([field]),
      onChange(change: Values[Field] | ChangeEvent<HTMLInputElement>) {
        const value = change && typeof change === 'object' ? change.target.value : change;
        if (!TYPED.includes(field)) set(field, value);
        // A number input also reports a value that it was given.
        else if (value !== edit.value) put(field, { value });
      },
    };
  }

  const failed = [...unsaved.values()].some(({ refusal }) => refusal);
  return {
    input,
    set,
    flush: () => saveSoon().then(() => edits.get().size === 0),
    forget: () => edits.set(new Map()),
    state: failed ? 'failed' : unsaved.size > 0 ? 'editing' : 'saved',
  };
}
