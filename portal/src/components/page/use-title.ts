import { useEffect } from 'react';
import { useLook } from '../../app/use-look.ts';

export function useTitle(title: string): void {
  const { name } = useLook();
  useEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);
}
