import type { ReactNode } from 'react';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';
import { SignInLink } from '../auth/ToSignIn.tsx';
import { AddressForLink } from './AddressForLink.tsx';

export default function SignUpPage({ expired }: { params?: object; expired?: boolean }): ReactNode {
  const t = useT('consumer-accounts');
  return (
    <PublicPage
      title={t(expired ? 'link.expired' : 'signUp.title')}
      description={t(expired ? 'link.askAgain' : 'signUp.text')}
    >
      <AddressForLink path="/v1/consumer/sign-ups" />
      <SignInLink />
    </PublicPage>
  );
}
