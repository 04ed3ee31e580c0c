// The requests behind "Learn House Style" and "Check All Titles".
import { NotificationType0, RequestType } from 'vscode-languageserver-protocol';
import type { WorkDoneProgressParams } from 'vscode-languageserver-protocol';
import type { Refusal } from '../analysis';

export interface LearnParams extends WorkDoneProgressParams {
  /** The URI of the folder that holds the posts. */
  folder: string;
  force?: boolean;
}

/** `isOccupied`: the style's file holds something else, and `force` would replace it. */
export type LearnAnswer = { summary: string } | (Refusal & { isOccupied?: boolean });

export const LearnRequest = new RequestType<LearnParams, LearnAnswer, void>('heads/learn');

export interface CheckParams extends WorkDoneProgressParams {
  folders: string[];
}

/** The findings themselves are published as diagnostics. */
export const CheckRequest = new RequestType<CheckParams, { checked: number; flagged: number } | Refusal, void>(
  'heads/check',
);

export const ClearFindingsNotification = new NotificationType0('heads/clearFindings');

/** From the server to our own client, which can read any file system. Null if there is no such file. */
export const ReadFileRequest = new RequestType<{ uri: string }, string | null, void>('heads/readFile');
