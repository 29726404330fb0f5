import { Button, Menu, SimpleGrid, UnstyledButton } from '@mantine/core';
import { IconDots, IconInfoCircle, IconLanguage, IconLogout, IconUserCircle } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Dialog } from '../../components/Dialog.tsx';
import { PersonAvatar } from '../../components/Person.tsx';
import { fullName } from '../../lib/format.ts';
import { ownName, useLanguageOptions } from '../../lib/languages.ts';
import { setLanguage, useLanguage, useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { useAction } from '../../lib/use-action.ts';
import { signOut, useSession } from '../session.ts';

function LanguageDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const current = useLanguage();
  const options = useLanguageOptions();
  const { run } = useAction(t);

  async function choose(preferredLanguage: string): Promise<void> {
    onClose();
    await setLanguage(preferredLanguage);
    await run(() => api.post('/v1/trader/profile/personal-details', { body: { preferredLanguage } }));
  }

  return (
    <Dialog title={t('language')} size="sm" onClose={onClose}>
      <SimpleGrid cols={2} spacing="xs">
        {options.map(({ value: language, label }) => (
          <Button
            key={language}
            lang={language}
            variant={language === current ? 'filled' : 'default'}
            aria-pressed={language === current}
            onClick={() => choose(language)}
          >
            {label}
          </Button>
        ))}
      </SimpleGrid>
    </Dialog>
  );
}

export function AccountMenu({ onNavigate }: { onNavigate?(): void }): ReactNode {
  const t = useT();
  const { user } = useSession();
  const language = useLanguage();
  const [choosingLanguage, setChoosingLanguage] = useState(false);
  return (
    <>
      <Menu position="top-start" width="target">
        <Menu.Target>
          <UnstyledButton className="sidebar-tile" title={t('account')}>
            <PersonAvatar person={user} />
            <span className="sidebar-names">
              <b>{fullName(user)}</b>
              <small>{user.email}</small>
            </span>
            <IconDots size={16} aria-hidden />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item
            component={Link}
            to="/profile"
            onClick={onNavigate}
            leftSection={<IconUserCircle size={18} aria-hidden />}
          >
            {t('profile')}
          </Menu.Item>
          <Menu.Item leftSection={<IconLanguage size={18} aria-hidden />} onClick={() => setChoosingLanguage(true)}>
            {t('language')}: {ownName(language)}
          </Menu.Item>
          <Menu.Item
            component={Link}
            to="/about"
            onClick={onNavigate}
            leftSection={<IconInfoCircle size={18} aria-hidden />}
          >
            {t('about')}
          </Menu.Item>
          <Menu.Divider />
          <Menu.Item leftSection={<IconLogout size={18} aria-hidden />} onClick={() => signOut().catch(toast.failure)}>
            {t('signOut')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {choosingLanguage && <LanguageDialog onClose={() => setChoosingLanguage(false)} />}
    </>
  );
}
