import { Anchor, Checkbox, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../../lib/texts.ts';
import { Warnings } from '../parts/Warnings.tsx';
import type { Project } from '../project.ts';
import type { Autosave } from './autosave.ts';
import { goToStep, type Obstacle, STEP_OF } from './steps.ts';

interface Props {
  project: Project;
  obstacles: Obstacle[];
  autosave: Autosave;
}

export function Completion({ project, obstacles, autosave }: Props): ReactNode {
  const t = useT('projects');
  function box(field: 'sendToConsumer' | 'sendToInstaller') {
    const { value, error, onChange } = autosave.input(field);
    return { label: t(field), checked: value, error, onChange: () => onChange(!value) };
  }
  const { consumer } = project;
  return (
    <>
      {obstacles.length > 0 && (
        <List size="sm" spacing={6} aria-label={t('stillMissing')}>
          {obstacles.map((obstacle) => (
            <List.Item key={obstacle}>
              <Anchor
                component="button"
                type="button"
                ta="start"
                display="block"
                onClick={() => goToStep(STEP_OF[obstacle])}
              >
                {t(`todo.${obstacle}`)}
              </Anchor>
            </List.Item>
          ))}
        </List>
      )}
      <Warnings project={project} codes={['LIKELY_DUPLICATE']} />
      <Checkbox {...box('sendToConsumer')} description={consumer && (consumer.person.email ?? t('noEmail'))} />
      <Checkbox {...box('sendToInstaller')} />
      <Text c="dimmed">{t('finalNote')}</Text>
    </>
  );
}
