// npm runs this before it packs the project, and when it installs it from a git URL. Both need a build.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { npm_config_user_agent: agent = '', npm_command: command } = process.env;
// pnpm runs it after each install too, the one below among them.
if (!agent.startsWith('pnpm') || command === 'pack') {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // What was asked of the outer npm, such as a global install, does not apply to the build.
  const outer = /^npm_(command|config_(global|location|prefix|local_prefix|dry_run|json))$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  for (const step of ['install --frozen-lockfile', 'build'])
    execSync(`npx -y ${packageManager} ${step}`, { env: { ...env, CI: 'true' }, stdio: ['ignore', 2, 2] });
}
