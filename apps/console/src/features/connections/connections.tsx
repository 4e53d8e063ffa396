import { useQuery } from '@tanstack/react-query';
import { Loaded } from '../../ui/loaded.tsx';
import { EndpointForm } from './endpoint-form.tsx';
import { ReaderForm } from './reader-form.tsx';
import { connectionsQuery } from './use-connections.ts';
import './connections.css';

/** The admin's choice of what reads orders, and of who is told about loads. */
export function Connections() {
  return (
    <Loaded query={useQuery(connectionsQuery)}>
      {(connections) => (
        <div className="stack connections">
          <ReaderForm {...connections} />
          <EndpointForm {...connections} />
        </div>
      )}
    </Loaded>
  );
}
