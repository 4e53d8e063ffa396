import type * as z from 'zod';
import type { Role } from '../accounts.ts';

/** One thing that Ullage does. Both servers and the client are driven by these. */
export interface Operation {
  summary: string;
  method: 'GET' | 'POST' | 'PATCH';
  /** Each `:name` in it is a field of the input. The other fields are the query of a GET, or the body. */
  path: string;
  /** The least role that may call it. */
  role: Role | 'anyone';
  /**
   * - `read` changes nothing, and repeats freely.
   * - `write` changes something without a confirm token.
   * - `check` judges a write, and issues the token for it.
   * - `gated` is that write.
   */
  effect: 'read' | 'write' | 'check' | 'gated';
  /** For `gated`: the check whose token it needs. */
  checkedBy?: string;
  /** For `gated`: its token works once, where a create's may repeat under its key. */
  once?: true;
  /** It may carry a large body, and take minutes. */
  bulk?: true;
  /** It may wait minutes for a model, in the line that runs have to themselves. */
  run?: true;
  /** It checks or hashes a password, so it is throttled. */
  password?: true;
  /** Its body may be a file, or a form with one, which becomes the field `file`, in base64. Other fields may be in the query. */
  upload?: true;
  /** Its output is a `Download`, which HTTP sends as an attachment. */
  download?: true;
  /** It sets or clears the sign-in cookie. */
  cookie?: 'set' | 'clear';
  /** The HTTP status of success, where that is not 200. */
  status?: 201 | 204;
  input: z.ZodObject;
  output: z.ZodType;
}

/** A file, in base64. */
export interface Download {
  filename: string;
  content_type: string;
  file: string;
}

export type OperationGroup = Record<string, Operation>;
