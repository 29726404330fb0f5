import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useWidget } from '../widget.ts';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Lazy(props) {
    const { widget } = useWidget();
    const [, setReady] = useState(false);
    useEffect(() => {
      if (Loaded) return setReady(true);
      load().then(
        (component) => {
          Loaded = component;
          setReady(true);
        },
        () => widget.set({ problem: 'problem.general', dialog: undefined }),
      );
    }, [widget]);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
