import './wizard.css';
import { Button, Stack, UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconTrash } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, Suspense, useRef, useState } from 'react';
import { api } from '../../../api/client.ts';
import { ActionMenu } from '../../../components/ActionMenu.tsx';
import { Attachments } from '../../../components/files/Attachments.tsx';
import { Page } from '../../../components/page/Page.tsx';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { ProjectCoins } from '../../coins/ProjectCoins.tsx';
import { ProjectRequests } from '../../project-requests/ProjectRequests.tsx';
import { useScans } from '../../scanning/scan-queue.ts';
import { ProjectStatus } from '../ProjectStatus.tsx';
import { AddPanels } from '../panels/AddPanels.tsx';
import { PanelTotal } from '../panels/PanelTotal.tsx';
import { PanelTree } from '../panels/PanelTree.tsx';
import { Customer } from '../parts/Customer.tsx';
import {
  InstalledField,
  KindFields,
  NameField,
  NoteFields,
  PartnerFields,
  SizeField,
} from '../parts/ProjectFields.tsx';
import { Site } from '../parts/Site.tsx';
import { Warnings } from '../parts/Warnings.tsx';
import { FILE_TYPES, type Project } from '../project.ts';
import { type Autosave, useAutosave } from './autosave.ts';
import { Completion } from './Completion.tsx';
import { RegisterBar } from './RegisterBar.tsx';
import { StepMark, StepSection } from './StepSection.tsx';
import { goToStep, obstaclesOf, STEP_OF, STEPS, type Step } from './steps.ts';
import { useProposedSize } from './use-proposed-size.ts';

interface Props {
  project: Project;
  autosave: Autosave;
}

function DraftMenu({ project: { id, name }, autosave }: Props): ReactNode {
  const t = useT('projects');
  const navigate = useNavigate();
  const { run } = useAction(t);
  const { open, queue } = useScans(id);
  const deleteDraft = (): Promise<boolean> =>
    run(() => api.delete('/v1/solar/projects/{id}', { path: { id } }), {
      confirm: {
        title: t('deleteDraft'),
        text: t('deleteDraft.text', { name }),
        confirmLabel: t('delete'),
        danger: true,
      },
      onSuccess() {
        queue.discard(open);
        autosave.forget();
        return navigate({ to: '/projects', ignoreBlocker: true });
      },
    });
  return (
    <ActionMenu bordered actions={[{ label: t('deleteDraft'), icon: IconTrash, danger: true, run: deleteDraft }]} />
  );
}

function Notes({ project, autosave }: Props): ReactNode {
  const t = useT('projects');
  const [shown, setShown] = useState(Boolean(project.description ?? project.invoiceDate ?? project.externalID));
  if (shown) return <NoteFields input={autosave.input} />;
  return (
    <Button
      variant="subtle"
      px={8}
      m={-8}
      mr="auto"
      rightSection={<IconChevronDown size={16} aria-hidden />}
      onClick={() => setShown(true)}
    >
      {t('moreDetails')}
    </Button>
  );
}

/** A draft on one page. Its sections can be filled in any order, and each change is saved by itself. */
export function Wizard({ project }: { project: Project }): ReactNode {
  const t = useT('projects');
  const autosave = useAutosave(project);
  useProposedSize(project, autosave);
  const numberInput = useRef<HTMLInputElement>(null);
  const obstacles = obstaclesOf(project, useScans(project.id).open.length);
  const { input } = autosave;

  function stateOf(step: Step): { step: Step; done: boolean } {
    if (step === 'files') return { step, done: project.files.length > 0 };
    return { step, done: step !== 'complete' && !obstacles.some((obstacle) => STEP_OF[obstacle] === step) };
  }

  return (
    <Page
      title={project.name}
      badges={<ProjectStatus status={project.status} />}
      description={t(`autosave.${autosave.state}`)}
      back={{ to: '/projects', label: t('nav.projects') }}
      actions={<DraftMenu project={project} autosave={autosave} />}
    >
      <div className="wizard">
        <Stack>
          <StepSection {...stateOf('data')}>
            <NameField input={input} />
            <KindFields input={input} />
            <Notes project={project} autosave={autosave} />
          </StepSection>
          <StepSection {...stateOf('panels')} note={project.panelCount > 0 && <PanelTotal project={project} />}>
            <AddPanels project={project} numberInput={numberInput} />
            <PanelTree project={project} editable />
            <Warnings project={project} codes={['SERIALS_TAKEN', 'UNVERIFIED_PANELS']} />
            <SizeField input={input} description={t('systemSize.hint')} />
            {autosave.state === 'saved' && <Warnings project={project} codes={['SIZE_MISMATCH']} />}
          </StepSection>
          <StepSection {...stateOf('files')} note={t('optional')}>
            <Attachments
              path="/v1/solar/projects/{id}/files"
              id={project.id}
              files={project.files}
              types={FILE_TYPES}
            />
          </StepSection>
          <StepSection {...stateOf('customer')}>
            <Customer project={project} mayCorrect mayReplace />
          </StepSection>
          <StepSection {...stateOf('installer')}>
            <PartnerFields project={project} input={input} />
          </StepSection>
          <StepSection {...stateOf('site')}>
            <Site project={project} editable />
            <InstalledField input={input} />
          </StepSection>
          <Suspense>
            <ProjectRequests project={project} />
            <ProjectCoins projectID={project.id} version={project.version} />
          </Suspense>
          <StepSection {...stateOf('complete')}>
            <Completion {...{ project, obstacles, autosave }} />
          </StepSection>
          <RegisterBar
            {...{ project, obstacles, autosave }}
            hasTypedNumber={() => Boolean(numberInput.current?.value.trim())}
          />
        </Stack>
        <nav className="wizard-steps" aria-label={t('steps')}>
          {STEPS.map((step) => (
            <UnstyledButton key={step} onClick={() => goToStep(step)}>
              <StepMark {...stateOf(step)} />
              {t(`step.${step}`)}
            </UnstyledButton>
          ))}
        </nav>
      </div>
    </Page>
  );
}
