import { UllageError } from '@ullage/contract/errors';
import type { Backend } from '../backend.ts';
import type { Call } from '../call.ts';
import type { Write } from '../write.ts';

const MAX_SHARING = 100;

/**
 * Lets requests that wait for the same organization's lock share one transaction, and so one flush to disk.
 * `writeEach` answers each request, or refuses it alone. Nobody is answered before the commit.
 */
export function sharingCommits<Request extends { call: Call }, Answer>(
  writeEach: (write: Write, requests: Request[]) => Promise<(Answer | UllageError)[]>,
): (request: Request) => Promise<Answer> {
  interface Group {
    requests: Request[];
    answers: Promise<(Answer | UllageError)[]>;
  }
  const forming = new WeakMap<Backend, Map<string, Group>>();

  function groupFor({ backend, caller: { organizationId }, write }: Call): Group {
    const groups = forming.get(backend) ?? new Map<string, Group>();
    forming.set(backend, groups);
    const open = groups.get(organizationId);
    if (open && open.requests.length < MAX_SHARING) return open;

    const close = () => groups.get(organizationId) === group && groups.delete(organizationId);
    const answers = write((locked) => {
      close();
      return writeEach(locked, group.requests);
    });
    const group: Group = { requests: [], answers: answers.finally(close) };
    groups.set(organizationId, group);
    return group;
  }

  return async (request) => {
    const { requests, answers } = groupFor(request.call);
    const position = requests.push(request) - 1;
    const answer = await answers.then(
      (all) => all[position],
      async (error) => {
        // A refusal that undid the whole transaction was only one request's, so each tries again alone.
        if (!(error instanceof UllageError) || error.body.kind === 'SERVICE' || requests.length === 1)
          throw error;
        request.call.reply.headers = {};
        return (await request.call.write((locked) => writeEach(locked, [request])))[0];
      },
    );
    if (answer instanceof UllageError) throw answer;
    return answer as Answer;
  };
}
