import type { PathWith, Schemas } from '../../api/types.ts';
import { optionsOf } from '../../lib/options.ts';
import type { Translate } from '../../lib/texts.ts';

export type Attachment = Schemas['Attachment'];
export type FileType = Attachment['type'];

/** A record whose routes for files come from the API's `attachmentRoutes`. */
export interface FileHolder {
  path: Extract<PathWith<'post'>, `${string}/{id}/files`>;
  id: number;
  /** The types on offer. The first is the default, but a photo from the camera is a `PHOTO` if that is one of them. */
  types: FileType[];
  takesVideos?: boolean;
  readOnly?: boolean;
  /** Files can be added, but not deleted. */
  keep?: boolean;
}

export const acceptedFiles = (takesVideos?: boolean): string =>
  `.pdf,.jpg,.jpeg,.png,.webp,.heic,.docx,.xlsx${takesVideos ? ',.mp4,.m4v,.webm' : ''}`;

export const typeOptions = (t: Translate, types: FileType[]): { value: FileType; label: string }[] =>
  optionsOf(t, 'type', [...new Set(types)]);
