import { Checkbox, type CheckboxGroupProps, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props extends Omit<CheckboxGroupProps, 'children'> {
  codes: string[];
  nameOf(code: string): string;
}

/** A checkbox for each scope or event type, in words and as programs spell it. */
export const CodeChoices = ({ codes, nameOf, ...group }: Props): ReactNode => (
  <Checkbox.Group withAsterisk {...group}>
    <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="sm" my="sm">
      {codes.map((code) => (
        <Checkbox
          key={code}
          value={code}
          label={nameOf(code)}
          description={code}
          styles={{ description: { marginTop: 0 } }}
        />
      ))}
    </SimpleGrid>
  </Checkbox.Group>
);
