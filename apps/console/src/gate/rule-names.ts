/** What people call each rule that can give a warning. */
export const ruleNames: Record<string, string> = {
  tank_overfill: 'Overfill',
  runout_before_delivery: 'Runout before delivery',
  quantity_unusual: 'Unusual gallons',
  product_unusual: 'Unusual product',
  possible_duplicate: 'Possible duplicate',
  window_short: 'Short window',
  window_past: 'Window already over',
  window_missed: 'Window missed',
  double_booked: 'Double booking',
  shift_too_long: 'Long shift',
  driver_pto: 'Driver’s time off',
  driver_not_carded: 'No terminal card',
  equipment_off_allowlist: 'Trailer not allowed',
  overweight: 'Overweight',
  net_gallons_unlikely: 'Unlikely net gallons',
  out_of_tolerance: 'Out of tolerance',
};

export const ruleWords = (rule: string): string => ruleNames[rule] ?? rule.replaceAll('_', ' ');
