/** `assignments[0].site_id` → `assignments`, `0`, `site_id` */
const keysOf = (path: string) => path.match(/[^.[\]]+/g) ?? [];

export const valueAt = (root: unknown, path: string): unknown =>
  keysOf(path).reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);

function replaced(node: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = replaced((node as Record<string, unknown> | undefined)?.[key], rest, value);
  return Array.isArray(node)
    ? Object.assign([...node], { [key]: child })
    : { ...(node as object), [key]: child };
}

/** A copy with one value changed, at a path as findings name it. */
export const withValueAt = <Root>(root: Root, path: string, value: unknown): Root =>
  replaced(root, keysOf(path), value) as Root;
