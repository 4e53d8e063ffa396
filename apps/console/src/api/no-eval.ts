import { config } from 'zod';

// The content security policy forbids eval, so zod must be told before it builds its first schema.
config({ jitless: true });
