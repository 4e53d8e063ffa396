import { createClient } from '@ullage/contract/client';

/** For signing in and out. Everything else goes through `api`, which outlives a lapsed sign-in. */
export const client = createClient();
