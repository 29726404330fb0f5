import { Avatar, Group, Text } from '@mantine/core';
import { IconPackage } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  image: string | null;
  detail?: ReactNode;
}

/** A product or a class of goods: its picture, its name and a line below. */
export const Goods = ({ name, image, detail }: Props): ReactNode => (
  <Group gap="sm" wrap="nowrap">
    <Avatar
      aria-hidden
      alt=""
      src={image}
      size={40}
      radius="md"
      imageProps={{ loading: 'lazy', referrerPolicy: 'no-referrer' }}
      styles={{ image: { objectFit: 'contain' } }}
    >
      <IconPackage size={20} stroke={1.5} />
    </Avatar>
    <div style={{ overflowWrap: 'anywhere' }}>
      <Text fw={550}>{name}</Text>
      {detail && (
        <Text c="dimmed" fz={13} fw={400}>
          {detail}
        </Text>
      )}
    </div>
  </Group>
);
