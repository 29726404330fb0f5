import { Button, Group } from '@mantine/core';
import { IconPencil, IconSearch, IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useCan, useSession } from '../../../app/session.ts';
import { ActionMenu } from '../../../components/ActionMenu.tsx';
import { fullName, useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { ConsumerDialog } from '../../consumers/ConsumerDialog.tsx';
import { ConsumerSearch } from '../../consumers/ConsumerSearch.tsx';
import type { Address } from '../../consumers/consumer-values.ts';
import { changeProject, type Project, type ProjectPatch } from '../project.ts';
import { Lines } from './Lines.tsx';
import { isSameAddress } from './Site.tsx';
import { useCountry } from './use-country.ts';

const isUsable = (address: Address | null | undefined): address is Address =>
  Boolean(address?.street && (address.zipcode || address.city));

/** Most roofs are on the customer's own house, so a draft's site follows that address until it is given another. */
async function saveCustomer(before: Project, consumer: ProjectPatch['consumer']): Promise<void> {
  const site = before.installationSite;
  const follows =
    before.status === 'CONCEPT' && (!site || isSameAddress(site.address, before.consumer?.person.address));
  const address = (await changeProject(before.id, { consumer })).consumer?.person.address;
  if (follows && isUsable(address) && !isSameAddress(address, site?.address)) {
    await changeProject(before.id, { installationSite: { ...site, address } });
  }
}

interface Props {
  project: Project;
  mayCorrect: boolean;
  /** Another customer may take this one's place. */
  mayReplace: boolean;
}

export function Customer({ project, mayCorrect, mayReplace }: Props): ReactNode {
  const t = useT('projects');
  const format = useFormat();
  const { run } = useAction(t);
  const { partner } = useSession();
  const maySearch = useCan()('consumers.write');
  const country = useCountry(project);
  const [dialog, setDialog] = useState<'new' | 'edit' | 'search'>();
  const close = (): void => setDialog(undefined);
  const { consumer } = project;
  const { address, email, phone, phonemobile, phonework, phonemobilework, ...person } = consumer?.person ?? {};

  return (
    <>
      {consumer ? (
        <Group justify="space-between" align="start" gap="xs">
          <Lines
            lines={[
              consumer.name,
              fullName(person),
              address?.city && format.address(address),
              email,
              phone,
              phonemobile,
              phonework,
              phonemobilework,
            ]}
          />
          {mayCorrect && (
            <Group gap="xs">
              <Button
                variant="default"
                aria-label={t('editCustomer')}
                leftSection={<IconPencil size={16} aria-hidden />}
                onClick={() => setDialog('edit')}
              >
                {t('edit')}
              </Button>
              <ActionMenu
                bordered
                actions={[
                  mayReplace &&
                    maySearch && { label: t('findCustomer'), icon: IconSearch, run: () => setDialog('search') },
                  mayReplace && { label: t('newCustomer'), icon: IconUserPlus, run: () => setDialog('new') },
                ]}
              />
            </Group>
          )}
        </Group>
      ) : (
        mayReplace && (
          <Group gap="xs">
            <Button
              variant="default"
              flex="1 1 auto"
              leftSection={<IconUserPlus size={16} aria-hidden />}
              onClick={() => setDialog('new')}
            >
              {t('newCustomer')}
            </Button>
            {maySearch && (
              <Button
                variant="default"
                flex="1 1 auto"
                leftSection={<IconSearch size={16} aria-hidden />}
                onClick={() => setDialog('search')}
              >
                {t('findCustomer')}
              </Button>
            )}
          </Group>
        )
      )}
      <Suspense>
        {dialog === 'search' && (
          <ConsumerSearch
            partnerID={(partner ?? project.installer).id}
            onChoose={({ consumerID }) => run(() => saveCustomer(project, { consumerID }), { onSuccess: close })}
            onClose={close}
          />
        )}
        {dialog === 'new' && (
          <ConsumerDialog
            consumer={null}
            country={country}
            save={(form) => saveCustomer(project, form)}
            onClose={close}
          />
        )}
        {dialog === 'edit' && (
          <ConsumerDialog
            consumer={consumer}
            country={country}
            note={project.status === 'CONCEPT' ? undefined : t('correctionNote')}
            save={(form) => saveCustomer(project, { ...form, consumerID: consumer?.consumerID })}
            onClose={close}
          />
        )}
      </Suspense>
    </>
  );
}
