import { useOptionalBrand } from './session.ts';
import { useSite } from './site.ts';

export interface Look {
  name: string;
  primaryColor: string;
  secondaryColor: string;
  links: Record<'imprint' | 'privacy' | 'terms', string | null>;
}

/** The brand whose name, colours and legal links the portal wears, before and after signing in. */
export function useLook(): Look {
  const { brand, links } = useSite();
  return useOptionalBrand() ?? { ...brand, links };
}
