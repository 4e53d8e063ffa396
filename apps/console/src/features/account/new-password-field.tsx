import { TextField } from '../../ui/field.tsx';

export function NewPasswordField(props: { label: string; autoFocus?: boolean }) {
  return (
    <TextField
      name="password"
      note="12 characters or more"
      type="password"
      autoComplete="new-password"
      {...props}
    />
  );
}
