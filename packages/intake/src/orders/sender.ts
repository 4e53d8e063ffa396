/** A sender as a site keeps it: "Dana <Dana@Example.com>" is dana@example.com, "(555) 010-0142" is 5550100142. */
export function bareSender(sender: string): string {
  const address = (/<([^<>]+)>\s*$/.exec(sender)?.[1] ?? sender).trim().toLowerCase();
  return /^[\d\s()+.-]+$/.test(address) ? address.replace(/\D/g, '').replace(/^1(?=\d{10}$)/, '') : address;
}
