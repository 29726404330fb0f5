import { Avatar, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { fullName } from '../lib/format.ts';

interface PersonData {
  firstname?: string | null;
  lastname?: string | null;
  email?: string | null;
  picture?: string | null;
}

const COLORS = ['blue', 'teal', 'green', 'violet', 'orange', 'yellow'];

export const PersonAvatar = ({ person, size = 32 }: { person: PersonData; size?: number }): ReactNode => (
  <Avatar
    aria-hidden
    alt=""
    src={person.picture}
    name={fullName(person)}
    size={size}
    color="initials"
    allowedInitialsColors={COLORS}
  />
);

/** A picture, a name and the e-mail address. */
export function Person({ person }: { person: PersonData }): ReactNode {
  const name = fullName(person);
  return (
    <Group gap="sm" wrap="nowrap">
      <PersonAvatar person={person} size={36} />
      <div>
        <Text fw={550}>{name}</Text>
        {name !== person.email && (
          <Text c="dimmed" fz={13} fw={400}>
            {person.email}
          </Text>
        )}
      </div>
    </Group>
  );
}
