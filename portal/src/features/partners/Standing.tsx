import { Anchor, Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconLinkOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Facts } from '../../components/page/Facts.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { CertificationBadge } from './Badges.tsx';
import { CertificationNotice } from './CertificationNotice.tsx';
import { type Partner, type Relation, useRelation, useTiers } from './partner.ts';
import { RelationDialog } from './RelationDialog.tsx';

export function TierAndCertification({ relation }: { relation: Relation }): ReactNode {
  const t = useT('partners');
  const { nameOf } = useTiers();
  return (
    <Group gap="sm">
      <Text fz={24} fw={650} lh={1.2} lts="-0.02em">
        {relation.erpusage ? nameOf(relation.erpusage) : t('noTier')}
      </Text>
      <CertificationBadge relation={relation} />
    </Group>
  );
}

function Unrelated({ partner }: { partner: Partner }): ReactNode {
  const t = useT('partners');
  const { slug, name: brand } = useBrand();
  const { run, running } = useAction(t);
  const relate = (): Promise<boolean> =>
    run(() => api.post('/v1/partners/{id}/brands', { path: { id: partner.id }, body: { brand: slug } }), {
      success: t('saved'),
    });
  const action = useCan()('partners.manage') && (
    <Button loading={running} onClick={relate}>
      {t('relate', { brand })}
    </Button>
  );
  return (
    <Section>
      <EmptyState compact icon={IconLinkOff} title={t('unrelated', { brand })} action={action} />
    </Section>
  );
}

/** The partner's tier, certification and contract with the current brand. */
export function Standing({ partner }: { partner: Partner }): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const can = useCan();
  const { isStaff } = useSession();
  const relation = useRelation(partner);
  const [editing, { open, close }] = useDisclosure();
  if (!relation) return <Unrelated partner={partner} />;

  const { accountManager: manager } = relation;
  const edit = can('partners.manage') && (
    <Button variant="default" size="xs" onClick={open}>
      {t('standing.edit')}
    </Button>
  );
  return (
    <Section title={t('standing')} actions={edit}>
      <TierAndCertification relation={relation} />
      <CertificationNotice partnerID={partner.id} relation={relation} />
      <Facts
        facts={[
          { label: t('field.certifiedOn'), value: format.date(relation.certifiedOn) },
          { label: t('field.certifiedUntil'), value: format.date(relation.certifiedUntil) },
          { label: t('field.endOfContract'), value: format.date(relation.endOfContract) },
          { label: t('field.erpnumber'), value: relation.erpnumber },
          {
            label: t('accountManager'),
            value: manager && <Anchor href={`mailto:${manager.email}`}>{manager.name || manager.email}</Anchor>,
          },
          isStaff && { label: t('lastLogin'), value: format.dateTime(partner.lastLogin) },
        ]}
      />
      {editing && <RelationDialog partnerID={partner.id} relation={relation} onClose={close} />}
    </Section>
  );
}
