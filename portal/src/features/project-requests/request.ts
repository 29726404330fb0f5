import { useNavigate } from '@tanstack/react-router';
import { api } from '../../api/client.ts';
import type { Body, Schemas } from '../../api/types.ts';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import type { Project } from '../projects/project.ts';

export type Request = Schemas['ProjectRequestDetails'];
export type Kind = Request['kind'];

export const CHANGE_KINDS = ['SERIAL_CHANGE', 'PANEL_REPLACEMENT', 'OWNER_CHANGE', 'REVERSAL'] as const;

export interface RequestDialogProps {
  project: Project;
  onClose(): void;
}

export const requestPath = ({ id }: { id: number }): string => `/project-request/${id}`;

export const submitRequest = (body: Body<'post', '/v1/solar/project-requests'>): Promise<Request> =>
  api.post('/v1/solar/project-requests', { body });

/** Leads to a new request's page, which is where files are added. */
export function useShowSubmitted(): (request: Request) => Promise<void> {
  const t = useT('project-requests');
  const navigate = useNavigate();
  return (request) => {
    toast.success(t('submitted'));
    return navigate({ to: requestPath(request) });
  };
}
