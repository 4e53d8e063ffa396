import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { Link, useParams } from 'wouter';
import { api } from '../../api/api.ts';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { OnePage } from './one-page.tsx';
import { TripSheet } from './trip-sheet.tsx';
import './trip-sheet.css';

export function TripSheetPage() {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['loads', 'trip sheet', id, 'records'],
    queryFn: () => api.getTripSheet({ id }),
    staleTime: 0,
  });
  useActions('Trip sheet', [{ label: 'Print', icon: Printer, keys: ['P'], run: () => print() }]);
  return (
    <Loaded query={query}>
      {(sheet) => (
        <Page
          title={`Trip sheet ${sheet.load.number}`}
          actions={
            <>
              <Link className="button plain" href={`/loads/${id}`}>
                Back to the load
              </Link>
              <Button variant="primary" icon={Printer} onClick={() => print()}>
                Print
              </Button>
            </>
          }
        >
          <OnePage>
            <TripSheet sheet={sheet} />
          </OnePage>
        </Page>
      )}
    </Loaded>
  );
}
