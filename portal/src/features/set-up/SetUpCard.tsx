import { Anchor, Button, Group, Progress, SimpleGrid, Stack, Text, ThemeIcon, VisuallyHidden } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';

type SetUpStep = Schemas['SetUpStep'];

/** The public address has no page: the operator sets it for the process. */
const PAGES: Partial<Record<SetUpStep['step'], { to: string; search?: { tab: string } }>> = {
  BRAND: { to: '/settings', search: { tab: 'brand' } },
  MAIL: { to: '/settings', search: { tab: 'mail' } },
  LEGAL_LINKS: { to: '/settings', search: { tab: 'legal' } },
  STORES: { to: '/imports' },
  EMBED_CODE: { to: '/locators' },
  DEALER_ACCESS: { to: '/partners' },
  WARRANTY: { to: '/warranty-terms' },
  DISTRIBUTORS: { to: '/distributors' },
  DELIVERIES: { to: '/deliveries' },
  PROGRAMME: { to: '/programmes' },
  MEMBERS: { to: '/partners' },
};

function Step({ step, done, number }: SetUpStep & { number: number }): ReactNode {
  const t = useT('set-up');
  const page = PAGES[step];
  return (
    <Group component="li" align="start" wrap="nowrap" gap="sm">
      <ThemeIcon radius="xl" variant="light" color={done ? 'green' : 'gray'} fz="sm" fw={600} aria-hidden>
        {done ? <IconCheck size={16} /> : number}
      </ThemeIcon>
      <Stack gap={4} align="start">
        <Text fw={600} mt={3}>
          {t(`${step}.title`)}
          {done && <VisuallyHidden>: {t('done')}</VisuallyHidden>}
        </Text>
        <Text c="dimmed" size="sm">
          {t(`${step}.text`)}
        </Text>
        {!done && page && (
          <Button variant="default" size="xs" mt={4} renderRoot={(props) => <Link {...props} {...page} />}>
            {t(`${step}.action`)}
          </Button>
        )}
      </Stack>
    </Group>
  );
}

interface Props {
  title: string;
  steps: SetUpStep[];
  children?: ReactNode;
}

function Checklist({ title, steps, children }: Props): ReactNode {
  const t = useT('set-up');
  const done = steps.filter((step) => step.done).length;
  if (done === steps.length) return null;

  const progress = t('progress', { done, total: steps.length });
  return (
    <Section title={title} description={progress}>
      <Progress value={(100 * done) / steps.length} color="green" aria-label={progress} />
      <SimpleGrid component="ol" cols={{ base: 1, sm: 2, lg: 3 }} spacing="lg" p={0} m={0}>
        {steps.map((step, index) => (
          <Step key={step.step} {...step} number={index + 1} />
        ))}
      </SimpleGrid>
      {children}
    </Section>
  );
}

/** Each list stays on the dashboard until all its steps are done. */
export default function SetUpCard(): ReactNode {
  const t = useT('set-up');
  const brand = useBrand();
  const steps = useGet('/v1/set-up-steps', { query: { brand: brand.slug } }).data?.list ?? [];
  if (steps.every(({ done }) => done)) return null;

  const towards = (wanted: SetUpStep['goal']): SetUpStep[] => steps.filter(({ goal }) => goal === wanted);
  return (
    <Stack gap="lg">
      <Checklist title={t('title')} steps={towards('LOCATOR')}>
        {!brand.hasPanels && (
          <Text size="sm">
            {t('panels.text')}{' '}
            <Anchor component={Link} to="/products" inherit underline="always">
              {t('panels.action')}
            </Anchor>
          </Text>
        )}
      </Checklist>
      <Checklist title={t('solar.title')} steps={towards('SOLAR')} />
    </Stack>
  );
}
