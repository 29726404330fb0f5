import { IconLogout, IconMailForward, IconPencil, IconShieldOff, IconTrash, IconUsers } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Person } from '../../components/Person.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { fullName, NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useRoleName, useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { InviteButton, UserDialog } from './UserDialog.tsx';

type User = Schemas['User'];

interface Props {
  /** Lists this company's users only. */
  partnerID?: number;
  /** False where the page has its own. */
  inviteButton?: boolean;
}

export function UserList({ partnerID, inviteButton = true }: Props): ReactNode {
  const t = useT('users');
  const can = useCan();
  const format = useFormat();
  const roleName = useRoleName();
  const { user: self } = useSession();
  const brand = useBrand();
  const { run } = useAction(t);
  const [editing, setEditing] = useState<User>();
  const roles = useGet('/v1/roles').data?.list.filter(({ reach }) => !partnerID || reach === 'COMPANY') ?? [];

  const inviteAgain = ({ id, email }: User): Promise<boolean> =>
    run(() => api.post('/v1/users/{id}/invitation', { path: { id } }), { success: t('invited', { email }) });

  const signOut = (user: User): Promise<boolean> =>
    run(() => api.delete('/v1/users/{id}/sessions', { path: { id: user.id } }), {
      success: t('signedOut', { name: fullName(user) }),
    });

  const resetCode = (user: User): Promise<boolean> =>
    run(() => api.delete('/v1/users/{id}/sign-in-code', { path: { id: user.id } }), {
      confirm: {
        title: t('resetCode.title', { name: fullName(user) }),
        text: t('resetCode.text'),
        confirmLabel: t('resetCode'),
        danger: true,
      },
      success: t('resetCode.done', { name: fullName(user) }),
    });

  const isManageable = ({ id, status }: User): boolean => can('users.write') && status === 'ACTIVE' && id !== self.id;

  const remove = (user: User): Promise<boolean> =>
    run(() => api.delete('/v1/users/{id}', { path: { id: user.id } }), {
      confirm: {
        title: t('remove.title', { name: fullName(user) }),
        text: t('remove.text'),
        confirmLabel: t('remove'),
        danger: true,
      },
      success: t('removed', { name: fullName(user) }),
    });

  return (
    <>
      <DataList
        path="/v1/users"
        query={{ partnerID, brand: partnerID ? undefined : brand.slug }}
        label={t('nav.users')}
        search={t('searchHint')}
        defaultSort="NAME_ASC"
        empty={{ icon: IconUsers, title: t('empty.title'), text: t('empty.text') }}
        tools={inviteButton && <InviteButton partnerID={partnerID} />}
        columns={[
          { header: t('name'), sort: 'NAME', cell: (user) => <Person person={user} /> },
          !partnerID && { header: t('company'), sort: 'COMPANY', cell: (user) => user.partner?.name ?? NO_VALUE },
          { header: t('roles'), cell: (user) => user.roles.map(roleName).join(', ') },
          {
            header: t('status'),
            cell: ({ status }) => (
              <StatusBadge tone={status === 'ACTIVE' ? 'success' : 'warning'}>{t(`status.${status}`)}</StatusBadge>
            ),
          },
          { header: t('lastLogin'), sort: 'LAST_LOGIN', cell: (user) => format.relative(user.lastLogin) },
        ]}
        filters={[
          {
            name: 'role',
            label: t('role'),
            type: 'select',
            options: roles.map(({ code }) => ({ value: code, label: roleName(code) })),
          },
          {
            name: 'status',
            label: t('status'),
            type: 'select',
            options: optionsOf(t, 'status', ['ACTIVE', 'INVITED']),
          },
          !partnerID && { name: 'staff', label: t('staffOnly'), type: 'flag' },
        ]}
        onRowClick={can('users.write') ? setEditing : undefined}
        rowActions={(user) => [
          can('users.write') && { label: t('edit'), icon: IconPencil, run: () => setEditing(user) },
          can('users.write') &&
            user.status === 'INVITED' && {
              label: t('inviteAgain'),
              icon: IconMailForward,
              run: () => inviteAgain(user),
            },
          isManageable(user) && { label: t('signOutUser'), icon: IconLogout, run: () => signOut(user) },
          isManageable(user) &&
            user.signInCode !== 'OFF' && { label: t('resetCode'), icon: IconShieldOff, run: () => resetCode(user) },
          can('users.delete') &&
            user.id !== self.id && { label: t('remove'), icon: IconTrash, danger: true, run: () => remove(user) },
        ]}
      />
      {editing && <UserDialog user={editing} partnerID={editing.partner?.id} onClose={() => setEditing(undefined)} />}
    </>
  );
}
