import { hash } from 'node:crypto';
import { refusal } from '@ullage/contract/errors';
import type { ReceivedMessage } from '@ullage/contract/runs';
import { dateIn } from '@ullage/dispatch/time';
import { bareSender } from '@ullage/intake/orders/sender';

export function refuseLarge(text: string, max: number, field: string, noun: string): void {
  if (Buffer.byteLength(text) <= max) return;
  throw refusal('OUT_OF_RANGE', `The ${noun} may be ${max / 1024} KB at most.`, {
    field,
    extra: { min: 0, max },
    status: 413,
  });
}

/** What makes two messages the same one: the Message-ID, or else the sender, the text and the day. */
export function messageKey({ message_id, sender, text, received_at }: ReceivedMessage, zone: string): string {
  const identity = message_id
    ? [message_id.replace(/^<|>$/g, '')]
    : [bareSender(sender ?? ''), text.trim().replace(/\s+/g, ' '), dateIn(Date.parse(received_at), zone)];
  return hash('sha256', JSON.stringify(identity));
}
