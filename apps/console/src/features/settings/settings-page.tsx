import type { RecordKind } from '@ullage/contract/records';
import {
  Building,
  Container,
  Cylinder,
  Droplet,
  Factory,
  Gauge,
  IdCard,
  KeyRound,
  ListChecks,
  type LucideIcon,
  MapPin,
  Plug,
  SlidersHorizontal,
  Truck,
  Users,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { Link, Redirect, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useActions } from '../../ui/actions.ts';
import { Page } from '../../ui/page.tsx';
import { Connections } from '../connections/connections.tsx';
import { GettingStarted } from './getting-started.tsx';
import { KeysSection } from './keys-section.tsx';
import type { SectionProps } from './listing.tsx';
import { OrganizationSection, ThresholdsSection } from './organization-sections.tsx';
import { PeopleSection } from './people-section.tsx';
import { ReadingsSection, RecordsSection } from './records-section.tsx';
import './settings.css';

type Section = [title: string, icon: LucideIcon, body: ComponentType<SectionProps>, lead: string];

const kept = (kind: RecordKind) => (props: SectionProps) => <RecordsSection {...props} kind={kind} />;

const ConnectionsSection = () => (
  <div className="settings-form">
    <Connections />
  </div>
);

const groups: Record<string, Section[]> = {
  '': [['Start', ListChecks, GettingStarted, 'What a load needs before it can be dispatched.']],
  Records: [
    ['Sites', MapPin, kept('sites'), 'A site is a place that you deliver to.'],
    ['Tanks', Cylinder, kept('tanks'), 'A load goes to the tanks at a site. Enter manifolded tanks as one.'],
    ['Readings', Gauge, ReadingsSection, 'With a reading of a tank, Ullage knows how much fits in it.'],
    ['Products', Droplet, kept('products'), 'A product’s family, octane and dye decide where it may go.'],
    ['Terminals', Factory, kept('terminals'), 'A load needs a terminal before it can be dispatched.'],
    ['Drivers', IdCard, kept('drivers'), 'A load needs a driver before it can be dispatched.'],
    ['Tractors', Truck, kept('tractors'), 'Tractors are optional. Their tares make a load’s weight exact.'],
    ['Trailers', Container, kept('trailers'), 'A load needs a trailer before it can be dispatched.'],
  ],
  Access: [
    ['People', Users, PeopleSection, 'Each person signs in with an email and a password.'],
    ['Keys', KeyRound, KeysSection, 'A key lets a script or an agent use the API with a role of its own.'],
  ],
  Company: [
    ['Thresholds', SlidersHorizontal, ThresholdsSection, 'The figures that the rules compare against.'],
    [
      'Organization',
      Building,
      OrganizationSection,
      'Sites without a time zone of their own follow this one.',
    ],
    ['Connections', Plug, ConnectionsSection, ''],
  ],
};
const sections = Object.values(groups).flat();

const addressOf = (title: string) => `/settings/${title.toLowerCase()}`;

export function SettingsPage() {
  const { section: wanted = 'start', id } = useParams();
  useActions(
    'Settings',
    sections.map(([title, icon]) => ({
      label: `Go to ${title} in Settings`,
      icon,
      run: () => navigate(addressOf(title)),
    })),
  );
  const section = sections.find(([title]) => title.toLowerCase() === wanted);
  if (!section) return <Redirect to="/settings" replace />;
  const [title, icon, Body, lead] = section;

  return (
    <Page flush title="Settings" detail={<h2 className="muted">{title}</h2>}>
      <div className="settings">
        <nav aria-label="Settings">
          {Object.entries(groups).map(([group, own]) => (
            <div key={group} className="tabs">
              {group && <span className="section-title">{group}</span>}
              {own.map(([label, Icon]) => (
                <Link key={label} href={addressOf(label)} aria-current={label === title ? 'page' : undefined}>
                  <Icon />
                  {label}
                </Link>
              ))}
            </div>
          ))}
        </nav>
        <div className="settings-body">
          <Body {...{ title, icon, lead, id }} base={addressOf(title)} />
        </div>
      </div>
    </Page>
  );
}
