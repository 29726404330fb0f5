import { Anchor, Checkbox, type CheckboxProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';

interface Props extends CheckboxProps {
  /** The texts that are agreed to. One that the brand has not published gets no link. */
  links: Partial<Record<'terms' | 'privacy', string | null>>;
}

export function Consent({ links, ...checkbox }: Props): ReactNode {
  const t = useT();
  const anchors = Object.entries(links).flatMap(([name, url]) =>
    url ? (
      <Anchor key={name} href={url} target="_blank" rel="noreferrer" inherit underline="always" me="sm">
        {t(`footer.${name}`)}
      </Anchor>
    ) : (
      []
    ),
  );
  return <Checkbox required description={anchors.length > 0 && anchors} {...checkbox} />;
}
