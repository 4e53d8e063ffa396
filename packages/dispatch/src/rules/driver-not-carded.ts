import type { Rule } from './rule.ts';

export const driverNotCarded: Rule = ({ plan: { driver, terminal } }) => {
  if (!terminal || !driver?.terminal_ids || driver.terminal_ids.includes(terminal.id)) return [];
  return [
    {
      rule: 'driver_not_carded',
      field: 'driver_id',
      message: `${driver.name} has no card for ${terminal.name}.`,
      hint: 'Choose another driver or terminal.',
    },
  ];
};
