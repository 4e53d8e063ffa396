import type { Migration } from './migration.ts';

export const sheets: Migration = ({ key }) => [
  `create table sheet_layouts (
    organization_id ${key} not null, layout ${key} not null, fields text not null,
    primary key (organization_id, layout))`,
];
