import { inject } from 'vitest';
import { createClient } from './client.ts';

export const paid = createClient(inject('urls').paid);
export const free = createClient(inject('urls').free);
