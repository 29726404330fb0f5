import { useEffect } from 'react';
import { refreshToken, sessionExpired } from '../../api/tokens.ts';
import { toast } from '../../lib/toast.ts';
import { restartAt } from '../../lib/unsaved.ts';
import { otherTabs } from '../session.ts';

/** Tabs share the refresh cookie, so none may go on showing a user who has signed out or been replaced. */
export function useOtherTabs(userID: number, expired: boolean): void {
  useEffect(() => {
    if (!expired) otherTabs.postMessage(userID);
  }, [userID, expired]);

  useEffect(() => {
    function follow({ data: theirUserID }: MessageEvent<number | null>): void {
      if (theirUserID !== userID) restartAt('/portal/');
      else if (sessionExpired.get()) refreshToken().catch(toast.failure);
    }
    otherTabs.addEventListener('message', follow);
    return () => otherTabs.removeEventListener('message', follow);
  }, [userID]);
}
